#include "core/simulation/timers.h"

#include "core/config/settings.h"
#include "core/model/text.h"

#include <charconv>

namespace yarnscope::simulated {
namespace {

constexpr Millis longestTimer = std::chrono::days(365);

Millis millisSetting(const Properties& properties, const std::string& key, Millis fallback, Millis least = {})
{
    std::int64_t value = fallback.count();
    if (const auto property = properties.find("yarn.resourcemanager." + key); property != properties.end()) {
        const std::string_view text = trimmed(property->second.value);
        std::from_chars(text.data(), text.data() + text.size(), value);
    }
    return std::clamp(Millis(value), least, longestTimer);
}

} // namespace

Result<Timers> Timers::from(const Properties& properties, HadoopVersion version)
{
    return readSettings(std::make_shared<const Properties>(properties), version).map(&Timers::of);
}

Timers Timers::of(const Settings& settings)
{
    const Properties& properties = *settings.properties;
    Timers timers{
        .nodeHeartbeat = millisSetting(properties, "nodemanagers.heartbeat-interval-ms", Millis(1000), Millis(1)),
        .recoveryWait =
            millisSetting(properties, "work-preserving-recovery.scheduling-wait-ms", settings.start.recoveryWait),
        .minimumAllocation = settings.start.calculator.minimum};
    if (settings.preemption.enabled) {
        timers.monitoring = std::clamp(settings.preemption.interval, Millis(1), longestTimer);
        const Millis beforeKill = std::clamp(settings.preemption.wait, Millis(0), longestTimer);
        timers.preemptionDelay = (2 * beforeKill) + (10 * *timers.monitoring);
    }
    return timers;
}

} // namespace yarnscope::simulated
