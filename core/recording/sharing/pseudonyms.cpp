#include "core/recording/sharing/pseudonyms.h"

#include "core/model/observed.h"
#include "core/model/scheduler_keys.h"
#include "core/model/text.h"

#include <algorithm>
#include <cctype>

namespace yarnscope {
namespace {

constexpr std::string_view capacityKeyStart = "yarn.scheduler.capacity.";

std::string foldedName(std::string text)
{
    std::ranges::transform(text, text.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return text;
}

bool isWordByte(char byte)
{
    const auto code = static_cast<unsigned char>(byte);
    return code > 127 || std::isalnum(code) != 0;
}

std::vector<std::string> dottedParts(std::string_view text)
{
    std::vector<std::string> parts(1);
    for (const char letter : text) {
        if (letter == '.') {
            parts.emplace_back();
        } else {
            parts.back() += letter;
        }
    }
    return parts;
}

/// A number, a switch, an amount, a keyword or one of Hadoop's own classes.
bool holdsNoName(const std::string& value)
{
    static const std::set<std::string> keywords{"true",
                                                "false",
                                                "fifo",
                                                "fair",
                                                "running",
                                                "stopped",
                                                "utilization",
                                                "priority-utilization",
                                                "*",
                                                "priority_first",
                                                "userlimit_first",
                                                "percentage"};
    const std::string text = foldedName(std::string(trimmed(value)));
    return keywords.contains(text) || text.find_first_not_of("0123456789.+-w%") == std::string::npos ||
           (text.starts_with("org.apache.hadoop.") && text.find(',') == std::string::npos) ||
           (text.starts_with("[") && text.ends_with("]"));
}

void gatherQueuePaths(const Properties& properties, const std::string& path, std::set<std::string>& paths)
{
    // A child that is listed twice would double the work at every level.
    if (!paths.insert(path).second) {
        return;
    }
    if (const auto children = properties.find(std::string(capacityKeyStart) + path + ".queues");
        children != properties.end()) {
        for (const std::string& child : splitList(children->second.value)) {
            gatherQueuePaths(properties, (path + '.').append(child), paths);
        }
    }
}

} // namespace

std::string Pseudonyms::of(Kind kind, const std::string& name)
{
    constexpr std::array stems{"user-", "host-", "/rack-", "queue-", "job-", "label-", "file-", "name-"};
    if (name.empty() || name == unknownNodeName || name == "*") {
        return name;
    }
    auto& known = m_ofKind.at(indexOf(kind));
    const auto [entry, isNew] = known.try_emplace(name, stems.at(indexOf(kind)) + std::to_string(known.size() + 1));
    if (isNew && kind != Kind::File) {
        const bool hasDomain = kind == Kind::Host && std::isdigit(static_cast<unsigned char>(name[0])) == 0;
        for (const std::string& form : {name, hasDomain ? dottedParts(name).front() : name}) {
            m_inText.try_emplace(foldedName(form), entry->second);
            m_lengths.insert(form.size());
        }
        m_lengths.erase(0);
    }
    return entry->second;
}

std::string Pseudonyms::ofQueuePath(const std::string& path)
{
    std::string renamed;
    for (const std::string& part : dottedParts(path)) {
        const bool isTop = renamed.empty();
        renamed += isTop ? "" : ".";
        renamed += isTop && part == "root" ? part : of(Kind::Queue, part);
    }
    return renamed;
}

std::string Pseudonyms::ofNode(const std::string& name)
{
    const std::size_t colon = name.rfind(':');
    const bool hasPort =
        colon != std::string::npos && name.find_first_not_of("0123456789", colon + 1) == std::string::npos;
    return hasPort ? of(Kind::Host, name.substr(0, colon)) + name.substr(colon) : of(Kind::Host, name);
}

std::string Pseudonyms::inWord(const std::string& word)
{
    const std::string core = word.substr(0, word.find_last_not_of(".:") + 1);
    const auto dots = std::ranges::count(core, '.');
    const bool isNumber = dots < 3 && core.find_first_not_of("0123456789.:/-") == std::string::npos;
    const bool isOurs = core.starts_with("root.queue-") || core.starts_with("org.apache.hadoop.") ||
                        (core.starts_with("/rack-") && core.rfind('/') == 0);
    const bool mayLocate = dots > 0 || core.find_first_of("/\\@") != std::string::npos;
    return mayLocate && !isNumber && !isOurs ? of(Kind::Other, core) + word.substr(core.size()) : word;
}

std::string Pseudonyms::inText(const std::string& text)
{
    // A short name such as "ml" also occurs inside ordinary words.
    constexpr std::size_t shortestInsideWords = 4;
    const std::string folded = foldedName(text);
    std::string named;
    for (std::size_t at = 0; at < text.size();) {
        const auto fits = [&](std::size_t length) {
            const std::size_t end = at + length;
            const bool alone = (at == 0 || !isWordByte(text[at - 1])) && (end >= text.size() || !isWordByte(text[end]));
            return end <= text.size() && (alone || length >= shortestInsideWords) &&
                   m_inText.contains(std::string_view(folded).substr(at, length));
        };
        const auto length = std::ranges::find_if(m_lengths, fits);
        named += length == m_lengths.end() ? text.substr(at, 1) : m_inText.at(folded.substr(at, *length));
        at += length == m_lengths.end() ? 1 : *length;
    }
    std::string result;
    for (std::size_t at = 0; at < named.size();) {
        const std::size_t end = std::min(named.find_first_of(" \t\r\n,;=()[]<>{}\"'", at), named.size());
        result += inWord(named.substr(at, end - at));
        result += named.substr(end, 1);
        at = end + 1;
    }
    return result;
}

std::string Pseudonyms::inList(Kind kind, const std::string& list)
{
    std::string renamed;
    for (const std::string& name : splitList(list)) {
        renamed += renamed.empty() ? "" : ",";
        renamed += of(kind, name);
    }
    return renamed.empty() ? list : renamed;
}

std::optional<std::string> Pseudonyms::inValue(std::string_view key, const std::string& value)
{
    if (key.ends_with(".queues")) {
        return inList(Kind::Queue, value);
    }
    if (key.ends_with(".accessible-node-labels") || key.ends_with(".default-node-label-expression")) {
        return inList(Kind::Partition, value);
    }
    if (key.ends_with(".acl_submit_applications") || key.ends_with(".acl_administer_queue")) {
        // Groups follow a blank, and the engine has none.
        return inList(Kind::User, value.substr(0, value.find(' '))) + (value == "*" ? "" : " ");
    }
    return key == "yarn.resource-types" || holdsNoName(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::string> Pseudonyms::inCapacityKey(std::string_view rest, const std::set<std::string>& queues)
{
    static const std::set<std::string> groups{"ordering-policy",         "fair",
                                              "maximum-allocation",      "intra-queue-preemption",
                                              "leaf-template",           "auto-queue-creation-v2",
                                              "parent-template",         "template",
                                              "legacy-queue-mode",       "per-node-heartbeat",
                                              "priority-utilization",    "underutilized-preemption",
                                              "schedule-asynchronously", "user-metrics"};
    const std::vector<std::string> parts = dottedParts(rest);
    std::string path;
    std::size_t next = 0;
    for (std::string longer = parts[0]; next + 1 < parts.size() && queues.contains(longer);) {
        path = longer;
        (longer += '.') += parts[++next];
    }
    std::string key = std::string(capacityKeyStart) + (path.empty() ? "" : ofQueuePath(path) + '.');
    for (; next + 1 < parts.size(); ++next) {
        const std::string& part = parts[next];
        const bool namesLabel = part == "accessible-node-labels";
        (key += part) += '.';
        if ((namesLabel || part == "user-settings" || part == "user") && next + 2 < parts.size()) {
            // A user's name may have dots, and only the property follows it.
            std::string name = parts[++next];
            while (!namesLabel && next + 2 < parts.size()) {
                (name += '.') += parts[++next];
            }
            (key += of(namesLabel ? Kind::Partition : Kind::User, name)) += '.';
        } else if (!groups.contains(part)) {
            return std::nullopt;
        }
    }
    return key + parts.back();
}

Properties Pseudonyms::inSettings(const Properties& properties)
{
    std::set<std::string> queues;
    gatherQueuePaths(properties, "root", queues);
    Properties kept;
    for (const auto& [key, property] : properties) {
        std::optional<std::string> newKey;
        if (key.starts_with(capacityKeyStart)) {
            newKey = inCapacityKey(std::string_view(key).substr(capacityKeyStart.size()), queues);
        } else if (isSchedulerKey(key)) {
            newKey = key;
        }
        if (const auto value = newKey ? inValue(key, property.value) : std::nullopt) {
            kept[*newKey] = {*value, {of(Kind::File, property.origin.file), property.origin.line}};
        }
    }
    return kept;
}

} // namespace yarnscope
