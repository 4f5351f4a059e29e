#include "core/observation/settings_book.h"

#include "core/config/settings.h"
#include "core/model/text.h"

#include <charconv>

namespace yarnscope::observation {

namespace {

constexpr const char* resourceTypesKey = "yarn.resource-types";

bool haveSameValues(const Properties& left, const Properties& right)
{
    return std::ranges::equal(left, right, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.value == other.second.value;
    });
}

} // namespace

void SettingsBook::foresee(Millis time, const fact::Settings& told)
{
    const std::size_t layer = indexOf(told.strength);
    for (const auto& [key, property] : told.properties) {
        if (const auto [known, added] = m_foreseen[layer].try_emplace(key, time); added || time < known->second) {
            known->second = time;
            m_layers[layer][key] = property;
        }
    }
}

void SettingsBook::apply(const fact::Settings& told)
{
    Properties& layer = m_layers[indexOf(told.strength)];
    if (told.replacesQueues) {
        std::erase_if(layer,
                      [](const auto& entry) { return entry.first.starts_with("yarn.scheduler.capacity.root."); });
    }
    for (const auto& [key, property] : told.properties) {
        layer[key] = property;
    }
    m_stale = true;
}

Properties SettingsBook::merged()
{
    // A source's own tree of queues is whole: what a weaker one rebuilt would only get in its way, say with
    // percentages beside weights.
    const bool fileHasQueues =
        m_layers[indexOf(fact::Settings::Strength::File)].contains("yarn.scheduler.capacity.root.queues");
    Properties all;
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        const bool outranked = fileHasQueues && layer < indexOf(fact::Settings::Strength::File);
        for (const auto& [key, property] : m_layers[layer]) {
            if (!outranked || !key.starts_with("yarn.scheduler.capacity.root.")) {
                all[key] = property;
            }
        }
    }
    // Positions in a Resource never change, so the setting follows the order in which types were met.
    if (const auto listed = all.find(resourceTypesKey); listed != all.end()) {
        for (const std::string& name : splitList(listed->second.value)) {
            m_outlet.typeOf(name);
        }
    }
    if (const ResourceTypes& types = m_outlet.types(); ResourceTypes::from(all).value_or(ResourceTypes{}) != types) {
        std::string& names = all[resourceTypesKey].value;
        names.clear();
        for (std::size_t type = 2; type < types.count(); ++type) {
            names += (names.empty() ? "" : ",") + types.names[type];
        }
    }
    return all;
}

bool SettingsBook::publish()
{
    Properties all = merged();
    m_stale = false;
    m_foreseen = {};
    if (m_sentTypes == m_outlet.types().count() && haveSameValues(all, *m_sent)) {
        return false;
    }
    m_sent = std::make_shared<const Properties>(std::move(all));
    m_sentTypes = m_outlet.types().count();
    m_outlet.send(event::Configured{
        .properties = m_sent,
        .types = m_outlet.types(),
        .dominant = valueOf("yarn.scheduler.capacity.resource-calculator").ends_with("DominantResourceCalculator")});
    return true;
}

std::string_view SettingsBook::valueOf(std::string_view key) const
{
    const auto found = m_sent->find(key);
    return found == m_sent->end() ? std::string_view() : trimmed(found->second.value);
}

bool SettingsBook::hasQueues() const
{
    return !valueOf("yarn.scheduler.capacity.root.queues").empty();
}

Millis SettingsBook::lifeOfWarning() const
{
    const auto milliseconds = [this](const std::string& name, Millis fallback) {
        auto value = static_cast<std::int32_t>(fallback.count());
        const std::string_view text = valueOf("yarn.resourcemanager.monitor.capacity.preemption." + name);
        std::from_chars(text.data(), text.data() + text.size(), value);
        return Millis(std::max(value, 0));
    };
    const PreemptionSettings usual;
    // The round that finds it too old may still kill, and comes a little later than its interval.
    return 2 * milliseconds("max_wait_before_kill", usual.wait) + milliseconds("monitoring_interval", usual.interval) +
           Millis(1000);
}

} // namespace yarnscope::observation
