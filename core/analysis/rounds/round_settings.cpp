#include "core/analysis/rounds/round_settings.h"

#include "core/analysis/values_in_force.h"
#include "core/config/property_reader.h"
#include "core/config/settings.h"
#include "core/config/share_reader.h"

namespace yarnscope {
namespace {

struct KnobSpec {
    std::string_view prefix;
    std::string_view name;
};

KnobSpec specOf(Knob knob)
{
    constexpr std::string_view byPriority = "yarn.scheduler.capacity.ordering-policy.priority-utilization.";
    constexpr auto specs = std::to_array<KnobSpec>({
        {"yarn.resourcemanager.", "scheduler.monitor.enable"},
        {preemptionPrefix, "observe_only"},
        {preemptionPrefix, "max_wait_before_kill"},
        {preemptionPrefix, "total_preemption_per_round"},
        {preemptionPrefix, "max_ignored_over_capacity"},
        {preemptionPrefix, "natural_termination_factor"},
        {preemptionPrefix, "conservative-drf"},
        {capacityPrefix, "lazy-preemption-enabled"},
        {byPriority, "underutilized-preemption.enabled"},
        {byPriority, "underutilized-preemption.reserved-container-delay-ms"},
        {byPriority, "underutilized-preemption.allow-move-reservation"},
        {preemptionPrefix, "select_based_on_reserved_containers"},
        {preemptionPrefix, "additional_res_balance_based_on_reserved_containers"},
        {preemptionPrefix, "preemption-to-balance-queue-after-satisfied.enabled"},
        {preemptionPrefix, "preemption-to-balance-queue-after-satisfied.max-wait-before-kill"},
        {preemptionPrefix, "intra-queue-preemption.enabled"},
        {preemptionPrefix, "intra-queue-preemption.conservative-drf"},
        {preemptionPrefix, "intra-queue-preemption.minimum-threshold"},
        {preemptionPrefix, "intra-queue-preemption.max-allowable-limit"},
        {preemptionPrefix, "intra-queue-preemption.preemption-order-policy"},
        {{}, "capacity"},
        {{}, "maximum-capacity"},
        {{}, "priority"},
        {{}, "disable_preemption"},
        {{}, "intra-queue-preemption.disable_preemption"},
        {{}, "user-limit-factor"},
        {{}, "minimum-user-limit-percent"},
        {{}, "maximum-am-resource-percent"},
        {{}, "max-parallel-apps"},
    });
    static_assert(specs.size() == indexOf(Knob::ParallelApplications) + 1);
    return specs.at(indexOf(knob));
}

EffectiveSetting readKnob(const Properties& properties, const std::string& key, const std::string& name,
                          const std::string& inForce)
{
    EffectiveSetting setting{.name = name, .value = inForce};
    if (const auto found = properties.find(key); found != properties.end()) {
        setting.value = found->second.value;
        // A property without a file is one that was assumed.
        if (!found->second.origin.file.empty()) {
            setting.source = SettingSource::Set;
            setting.key = key;
            setting.origin = found->second.origin;
        }
    }
    return setting;
}

std::vector<Knob> knobsBehind(RoundReason reason)
{
    using enum Knob;
    static const std::map<RoundReason, std::vector<Knob>> knobs{
        {RoundReason::MonitorOff, {Monitor}},
        {RoundReason::ObserveOnly, {ObserveOnly}},
        {RoundReason::HeldByMasterLimit, {MasterShare}},
        {RoundReason::HeldByParallelLimit, {ParallelApplications}},
        {RoundReason::TrimmedByUserLimit, {UserFactor, UserPercent}},
        {RoundReason::AlreadyReserved, {ForReservations, CountsReserved}},
        {RoundReason::AskerAtGuarantee, {Balance, Capacity}},
        {RoundReason::AskerAtMaximum, {MaximumCapacity}},
        {RoundReason::ParentPoolTooSmall, {Capacity, Disabled}},
        {RoundReason::Protected, {Disabled}},
        {RoundReason::WithinGuarantee, {Capacity, ByQueuePriority}},
        {RoundReason::WithinIdeal, {Capacity, Priority}},
        {RoundReason::EnoughKillable, {Lazy}},
        {RoundReason::DeadZone, {DeadZone}},
        {RoundReason::RoundedToNothing, {PerRound, Damping}},
        {RoundReason::TargetMet, {Damping}},
        {RoundReason::OverBudgetLeft, {PerRound}},
        {RoundReason::OverWholeBudget, {PerRound}},
        {RoundReason::TypeNotOver, {Conservative, InsideConservative}},
        {RoundReason::AlreadyKillable, {Lazy}},
        {RoundReason::MasterWithinShare, {MasterShare}},
        {RoundReason::StillWaiting, {Wait, BalanceWait}},
        {RoundReason::Forgotten, {Wait}},
        {RoundReason::ReservationTooYoung, {ReservationDelay}},
        {RoundReason::ReserverSatisfied, {Capacity}},
        {RoundReason::NotOutranked, {Priority}},
        {RoundReason::OverQuota, {PerRound}},
        {RoundReason::NodeNotCleared, {MovesReservations, PerRound}},
        {RoundReason::InsideOff, {Inside, InsideDisabled, Disabled}},
        {RoundReason::NotWanting, {UserFactor, UserPercent}},
        {RoundReason::TooEmpty, {InsideThreshold}},
        {RoundReason::CapUsedUp, {InsideCap}},
        {RoundReason::UserNotOver, {InsideOrder, UserPercent}},
        {RoundReason::UserWouldFall, {InsideOrder, UserPercent}},
    };
    const auto found = knobs.find(reason);
    return found == knobs.end() ? std::vector<Knob>{} : found->second;
}

} // namespace

RoundSetting settingOf(const RoundTrace& round, Knob knob, QueueId queue, PartitionId partition)
{
    const KnobSpec spec = specOf(knob);
    const std::string name(spec.name);
    const Properties& properties = *round.settings->properties;
    if (!spec.prefix.empty()) {
        const std::string key = std::string(spec.prefix).append(name);
        return {.effective = readKnob(properties, key, name, clusterValuesOf(*round.settings).at(key)), .key = key};
    }
    const QueueSettings& settings = *round.queues[indexOf(queue)].settings;
    if (partition != defaultPartition && (knob == Knob::Capacity || knob == Knob::MaximumCapacity)) {
        const std::string& label = round.partitionNames[indexOf(partition)];
        const std::string key = shareKey(settings.path, label, name);
        return {readKnob(properties, key, name, shareValuesOf(settings.shareIn(label)).at(name)), key, queue};
    }
    const std::string key = capacityKey(settings.path, name);
    const std::vector<EffectiveSetting> known = effectiveQueueSettings(*round.settings, settings);
    const auto found = std::ranges::find(known, name, &EffectiveSetting::name);
    // A parent has no value for what only leaves read.
    RoundSetting setting{found == known.end() ? readKnob(properties, key, name, queueValuesOf(settings)[name]) : *found,
                         key, queue};
    const std::optional<QueueId> parent = round.queues[indexOf(queue)].parent;
    if (knob == Knob::InsideDisabled && settings.innerPreemptionDisabled && setting.effective.key.empty() && parent) {
        setting.effective = settingOf(round, knob, *parent).effective;
        setting.effective.source = SettingSource::Inherited;
    }
    return setting;
}

std::vector<RoundSetting> settingsBehind(const RoundTrace& round, const Ruling& ruling)
{
    const PreemptionSettings& policy = round.settings->preemption;
    const bool ofParent = ruling.reason == RoundReason::ParentPoolTooSmall && ruling.otherQueue != rootQueue;
    std::vector<RoundSetting> settings;
    for (const Knob knob : knobsBehind(ruling.reason)) {
        const bool idle = (knob == Knob::BalanceWait && !policy.toBalance) ||
                          (knob == Knob::InsideConservative && !policy.insideQueues) ||
                          (knob == Knob::Conservative && !ruling.container) ||
                          (knob == Knob::MovesReservations && !policy.byQueuePriority);
        if (!idle) {
            settings.push_back(settingOf(round, knob, ofParent ? ruling.otherQueue : ruling.queue, ruling.partition));
        }
    }
    return settings;
}

} // namespace yarnscope
