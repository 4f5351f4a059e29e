#include "core/analysis/setting_origins.h"

#include "core/analysis/values_in_force.h"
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

} // namespace

std::vector<EffectiveSetting> effectiveClusterSettings(const Settings& settings)
{
    const ValuesInForce inForce = clusterValuesOf(settings);
    std::vector<EffectiveSetting> effective;
    const auto add = [&](const std::string& key, SettingAmount amount = {}) {
        effective.emplace_back(traceSetting(*settings.properties, key, {key}, inForce.at(key))).amount = amount;
    };
    for (const auto& [prefix, size] : {std::pair("yarn.scheduler.minimum", settings.start.calculator.minimum),
                                       std::pair("yarn.scheduler.maximum", settings.maximumAllocation)}) {
        add(prefix + std::string("-allocation-mb"), SettingMemory{size.memoryMiB()});
        add(prefix + std::string("-allocation-vcores"));
    }
    add(capacityKey("resource-calculator"));
    add(capacityKey("maximum-applications"));
    add(capacityKey("node-locality-delay"));
    add(capacityKey("rack-locality-additional-delay"));
    add(capacityKey("per-node-heartbeat.maximum-container-assignments"));
    add(capacityKey("per-node-heartbeat.maximum-offswitch-assignments"));
    add("yarn.resourcemanager.am.max-attempts");
    const PreemptionSettings& preemption = settings.preemption;
    add(known_keys::monitorSwitch);
    if (preemption.enabled) {
        const std::string prefix(preemptionPrefix);
        add(prefix + "monitoring_interval", preemption.interval);
        add(prefix + "max_wait_before_kill", preemption.wait);
        add(prefix + "total_preemption_per_round", SettingFraction{preemption.perRound});
        add(prefix + "max_ignored_over_capacity", SettingFraction{preemption.deadZone});
        add(prefix + "natural_termination_factor", SettingFraction{preemption.damping});
        add(prefix + "observe_only");
        add(prefix + "intra-queue-preemption.enabled");
    }
    if (preemption.enabled && preemption.insideQueues) {
        const std::string prefix = std::string(preemptionPrefix) + "intra-queue-preemption.";
        add(prefix + "minimum-threshold", SettingFraction{preemption.insideThreshold});
        add(prefix + "max-allowable-limit", SettingFraction{preemption.insideCap});
    }
    return effective;
}

std::vector<EffectiveSetting> effectiveQueueSettings(const Settings& settings, const QueueSettings& queue)
{
    enum class From { Itself, Ancestors, AllQueues };

    ValuesInForce inForce = queueValuesOf(queue);
    std::vector<EffectiveSetting> effective;
    const auto add = [&](const std::string& name, From from) {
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
        effective.push_back(traceSetting(*settings.properties, name, keys, inForce.at(name)));
    };
    add("capacity", From::Itself);
    add("maximum-capacity", From::Itself);
    add("state", From::Ancestors);
    add("priority", From::Itself);
    add("disable_preemption", From::Ancestors);
    add("accessible-node-labels", From::Ancestors);
    if (queue.leaf) {
        const From userLimits = settings.behaviours.liftableUserLimits ? From::AllQueues : From::Itself;
        add("user-limit-factor", userLimits);
        add("minimum-user-limit-percent", userLimits);
        add("maximum-am-resource-percent", From::AllQueues);
        add("max-parallel-apps", From::AllQueues);
        add("ordering-policy", From::Itself);
        add("maximum-allocation-mb", From::Ancestors);
        effective.back().amount = SettingMemory{queue.maximumAllocation.memoryMiB()};
    }
    for (const auto& [label, share] : queue.shares) {
        if (label.empty()) {
            continue;
        }
        const std::string prefix = "accessible-node-labels." + label + '.';
        for (const auto& [name, value] : shareValuesOf(share)) {
            inForce[prefix + name] = value;
            add(prefix + name, From::Itself);
        }
    }
    return effective;
}

} // namespace yarnscope
