#include "core/analysis/stray_keys.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/model/text.h"

#include <numeric>

namespace yarnscope {
namespace {

constexpr std::size_t mostSlips = 2;
/// Beyond these, a key is no typing mistake, and comparing would take long.
constexpr std::size_t longestComparedName = 300;
constexpr std::size_t mostStrayKeys = 1000;

/// The edit distance, if it is small. Case and the kind of separator do not count.
std::size_t slipsBetween(std::string_view typed, std::string_view known)
{
    const auto [shorter, longer] = std::minmax({typed.size(), known.size()});
    if (longer - shorter > mostSlips || longer > longestComparedName) {
        return mostSlips + 1;
    }
    const auto plain = [](std::string_view name) {
        std::string text = asciiLowercase(name);
        std::ranges::replace_if(text, [](char character) { return character == '_' || character == '.'; }, '-');
        return text;
    };
    const std::string right = plain(known);
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char character : plain(typed)) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = std::exchange(diagonal, row[i]) + (character == right[i - 1] ? 0 : 1);
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
        if (std::ranges::min(row) > mostSlips) {
            break;
        }
    }
    return row.back();
}

/// The name itself if it is known.
std::optional<std::string> nearestName(std::string_view typed, const auto& names)
{
    if (std::ranges::find(names, typed) != names.end()) {
        return std::string(typed);
    }
    std::optional<std::string> nearest;
    // Two slips can turn any short name into any other.
    std::size_t bound = std::min(mostSlips, typed.size() / 4) + 1;
    for (const auto& name : names) {
        if (const std::size_t slips = slipsBetween(typed, name); slips < bound) {
            bound = slips;
            nearest = name;
        }
    }
    return nearest;
}

class StrayKeySearch {
public:
    explicit StrayKeySearch(const Properties& properties) : m_properties(properties)
    {
        for (std::vector<std::string> waiting{"root"}; !waiting.empty();) {
            const std::string path = std::move(waiting.back());
            waiting.pop_back();
            const auto children = properties.find(capacityKey(path, "queues"));
            if (m_children.try_emplace(path).second && children != properties.end()) {
                for (const std::string& child : m_children[path] = splitList(children->second.value)) {
                    waiting.push_back(std::string(path).append(".").append(child));
                }
            }
        }
        m_globalKeys.assign(known_keys::ofSite.begin(), known_keys::ofSite.end());
        for (const std::string_view name : known_keys::ofScheduler) {
            m_globalKeys.push_back(capacityKey(name));
        }
        for (const std::string_view name : known_keys::ofPreemption) {
            m_globalKeys.push_back(std::string(preemptionPrefix).append(name));
        }
    }

    [[nodiscard]] std::optional<Finding> examine(const std::string& key) const
    {
        const std::optional<QueueKey> parts = splitQueueKey(key);
        if (parts && m_children.contains(parts->path)) {
            return unlessSame(key, capacityKey(parts->path, parts->setting));
        }
        if (const auto global = nearestName(key, m_globalKeys)) {
            return unlessSame(key, *global);
        }
        if (!parts) {
            return std::nullopt;
        }
        if (const auto path = likelyPath(parts->path)) {
            return findingAbout(m_properties, key, Severity::Warning, "orphan-key",
                                phrase("Check", "%1 has no effect, because there is no queue %2. Is %3 meant?")
                                    .arg(parts->path)
                                    .arg(capacityKey(*path, parts->setting)));
        }
        const std::size_t dot = parts->path.rfind('.');
        const std::string parent = parts->path.substr(0, dot);
        return findingAbout(m_properties, key, Severity::Warning, "orphan-key",
                            m_children.contains(parent)
                                ? phrase("Check", "%1 has no effect, because %2 does not list %3.")
                                      .arg(capacityKey(parent, "queues"))
                                      .arg(parts->path.substr(dot + 1))
                                : phrase("Check", "%1 has no effect, because there is no queue %2.").arg(parts->path));
    }

private:
    struct QueueKey {
        std::string path;
        /// Correctly spelt.
        std::string setting;
    };

    [[nodiscard]] std::optional<QueueKey> splitQueueKey(std::string_view key) const
    {
        const std::string_view rest = key.substr(std::min(key.size(), capacityPrefix.size()));
        const bool ofUser = rest.starts_with("user.") && rest.ends_with(".max-parallel-apps");
        if (!key.starts_with(capacityPrefix) || ofUser) {
            return std::nullopt;
        }
        std::size_t section = std::string_view::npos;
        for (const std::string_view marker : known_keys::queueSections) {
            section = std::min(section, rest.find(marker));
        }
        if (section != std::string_view::npos) {
            return QueueKey{std::string(rest.substr(0, section)), std::string(rest.substr(section + 1))};
        }
        for (const std::string_view setting : known_keys::ofQueues) {
            if (rest.ends_with('.' + std::string(setting))) {
                return QueueKey{std::string(rest.substr(0, rest.size() - setting.size() - 1)), std::string(setting)};
            }
        }
        const std::size_t dot = rest.rfind('.');
        const auto setting =
            dot != std::string_view::npos ? nearestName(rest.substr(dot + 1), known_keys::ofQueues) : std::nullopt;
        return setting ? std::optional(QueueKey{std::string(rest.substr(0, dot)), *setting}) : std::nullopt;
    }

    /// Mends a missing "root.", slips in the names, and a setting's name that has got into the path.
    [[nodiscard]] std::optional<std::string> likelyPath(const std::string& typed) const
    {
        std::string path = "root";
        for (const std::string& name : splitList(typed, '.')) {
            if (const auto child = nearestName(name, m_children.at(path))) {
                path.append(".").append(*child);
            } else if (asciiLowercase(name) != "root" && std::ranges::count(known_keys::ofQueues, name) == 0) {
                return std::nullopt;
            }
        }
        return path;
    }

    [[nodiscard]] std::optional<Finding> unlessSame(const std::string& key, const std::string& meant) const
    {
        if (key == meant) {
            return std::nullopt;
        }
        return findingAbout(m_properties, key, Severity::Warning, "misspelt-key",
                            phrase("Check", "Hadoop does not know %1. Is %2 meant?").arg(meant));
    }

    const Properties& m_properties;
    /// The names of each declared queue's children, by its path.
    std::map<std::string, std::vector<std::string>, std::less<>> m_children;
    std::vector<std::string> m_globalKeys;
};

} // namespace

std::vector<Finding> findStrayKeys(const Properties& properties)
{
    const StrayKeySearch search(properties);
    std::vector<Finding> findings;
    for (const auto& [key, property] : properties) {
        if (findings.size() == mostStrayKeys) {
            findings.push_back(
                {Severity::Note,
                 "too-many",
                 "",
                 {{}, phrase("Check", "The search for stray keys stopped after %1.").arg(mostStrayKeys)}});
            break;
        }
        if (auto finding = search.examine(key)) {
            findings.push_back(std::move(*finding));
        }
    }
    return findings;
}

} // namespace yarnscope
