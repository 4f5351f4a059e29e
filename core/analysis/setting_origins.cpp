#include "core/analysis/setting_origins.h"

#include "core/config/known_keys.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"

namespace yarnscope {
namespace {

/// Takes the first of the keys that is set. For a default, `inForce` is what the engine uses.
EffectiveSetting traceSetting(const Properties& properties, std::string_view name, const std::vector<std::string>& keys,
                              std::string inForce)
{
    for (const std::string& key : keys) {
        const auto found = properties.find(key);
        if (found == properties.end()) {
            continue;
        }
        // A property without a file is one that was assumed.
        if (found->second.origin.file.empty()) {
            return {.name = std::string(name), .value = found->second.value};
        }
        const SettingSource source = key == keys.front() ? SettingSource::Set : SettingSource::Inherited;
        return {std::string(name), found->second.value, source, key, found->second.origin};
    }
    return {.name = std::string(name), .value = std::move(inForce)};
}

std::string settingText(auto number)
{
    return Phrase().arg(number).arguments.front();
}

std::string settingText(bool on)
{
    return on ? "true" : "false";
}

} // namespace

std::vector<EffectiveSetting> effectiveClusterSettings(const Settings& settings)
{
    std::vector<EffectiveSetting> effective;
    const auto add = [&](const std::string& key, std::string inForce, SettingAmount amount = {}) {
        effective.emplace_back(traceSetting(*settings.properties, key, {key}, std::move(inForce))).amount = amount;
    };
    for (const auto& [prefix, size] : {std::pair("yarn.scheduler.minimum", settings.start.calculator.minimum),
                                       std::pair("yarn.scheduler.maximum", settings.maximumAllocation)}) {
        add(prefix + std::string("-allocation-mb"), settingText(size.memoryMiB()), SettingMemory{size.memoryMiB()});
        add(prefix + std::string("-allocation-vcores"), settingText(size.vcores()));
    }
    add(capacityKey("resource-calculator"), "DefaultResourceCalculator");
    add(capacityKey("maximum-applications"), settingText(settings.maxApplications));
    add(capacityKey("node-locality-delay"), settingText(settings.nodeDelay));
    add(capacityKey("rack-locality-additional-delay"), settingText(settings.rackExtraDelay));
    add(capacityKey("per-node-heartbeat.maximum-container-assignments"), settingText(settings.maxAssignments));
    add(capacityKey("per-node-heartbeat.maximum-offswitch-assignments"), settingText(settings.maxOffSwitchAssignments));
    add("yarn.resourcemanager.am.max-attempts", settingText(settings.start.defaultMaxAttempts));
    const PreemptionSettings& preemption = settings.preemption;
    add(known_keys::monitorSwitch, settingText(preemption.enabled));
    if (preemption.enabled) {
        const std::string prefix(preemptionPrefix);
        add(prefix + "monitoring_interval", settingText(preemption.interval.count()), preemption.interval);
        add(prefix + "max_wait_before_kill", settingText(preemption.wait.count()), preemption.wait);
        add(prefix + "total_preemption_per_round", settingText(preemption.perRound),
            SettingFraction{preemption.perRound});
        add(prefix + "max_ignored_over_capacity", settingText(preemption.deadZone),
            SettingFraction{preemption.deadZone});
        add(prefix + "natural_termination_factor", settingText(preemption.damping),
            SettingFraction{preemption.damping});
        add(prefix + "observe_only", settingText(preemption.observeOnly));
        add(prefix + "intra-queue-preemption.enabled", settingText(preemption.insideQueues));
    }
    if (preemption.enabled && preemption.insideQueues) {
        const std::string prefix = std::string(preemptionPrefix) + "intra-queue-preemption.";
        add(prefix + "minimum-threshold", settingText(preemption.insideThreshold),
            SettingFraction{preemption.insideThreshold});
        add(prefix + "max-allowable-limit", settingText(preemption.insideCap), SettingFraction{preemption.insideCap});
    }
    return effective;
}

std::vector<EffectiveSetting> effectiveQueueSettings(const Settings& settings, const QueueSettings& queue)
{
    enum class From { Itself, Ancestors, AllQueues };

    std::vector<EffectiveSetting> effective;
    const auto add = [&](std::string_view name, From from, std::string inForce) {
        std::vector keys{capacityKey(queue.path, name)};
        for (std::string_view path = queue.path; from == From::Ancestors && path != "root";) {
            path = path.substr(0, path.rfind('.'));
            keys.push_back(capacityKey(path, name));
        }
        if (name == "maximum-allocation-mb") {
            keys.emplace_back("yarn.scheduler.maximum-allocation-mb");
        }
        if (from == From::AllQueues) {
            keys.push_back(capacityKey(name));
        }
        effective.push_back(traceSetting(*settings.properties, name, keys, std::move(inForce)));
    };
    const Share& share = queue.shares.at("");
    add("capacity", From::Itself, settingText(share.capacity * 100));
    add("maximum-capacity", From::Itself, settingText(share.maximum * 100));
    add("state", From::Ancestors, "RUNNING");
    add("priority", From::Itself, settingText(queue.priority));
    add("disable_preemption", From::Ancestors, settingText(queue.preemptionDisabled));
    add("accessible-node-labels", From::Ancestors, "*");
    if (queue.leaf) {
        const From userLimits = settings.behaviours.liftableUserLimits ? From::AllQueues : From::Itself;
        add("user-limit-factor", userLimits, settingText(queue.userFactor));
        add("minimum-user-limit-percent", userLimits, settingText(queue.userPercent));
        add("maximum-am-resource-percent", From::AllQueues, settingText(queue.masterFraction));
        add("max-parallel-apps", From::AllQueues, settingText(queue.maxParallelApplications));
        add("ordering-policy", From::Itself, "fifo");
        add("maximum-allocation-mb", From::Ancestors, settingText(queue.maximumAllocation.memoryMiB()));
        effective.back().amount = SettingMemory{queue.maximumAllocation.memoryMiB()};
    }
    for (const auto& [label, labelled] : queue.shares) {
        if (!label.empty()) {
            const std::string prefix = "accessible-node-labels." + label;
            add(prefix + ".capacity", From::Itself, settingText(labelled.capacity * 100));
            add(prefix + ".maximum-capacity", From::Itself, settingText(labelled.maximum * 100));
        }
    }
    return effective;
}

} // namespace yarnscope
