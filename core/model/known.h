#pragma once

#include "core/model/cluster_state.h"

/// Tells a figure from a zero that only stands for ignorance. In a simulation everything is known.
namespace yarnscope {

inline bool isStandIn(std::string_view name)
{
    return name.empty() || name == unknownNodeName || name == unknownQueuePath;
}

template <class Value>
std::optional<Value> ifTold(const Sight& sight, Aspect aspect, const Value& value)
{
    return sight.gap ? std::nullopt : sight.untold.unless(aspect, value);
}

/// Whether the known containers say anything about what a node or an application holds. They do not where Hadoop's
/// own figures show usage and no container is listed, as before Hadoop 2.9.
inline bool containersAreTold(const Sight& sight, const QueueRecord& root)
{
    const bool unlisted = root.sampled.used && !root.sampled.used->isZero() && root.metrics.allocatedContainers == 0;
    return !unlisted && !sight.gap && !sight.untold.has(Aspect::Usage);
}

/// Hadoop's own figure where there is one.
inline std::optional<Resource> usedBy(const ApplicationRecord& application, const Sight& sight)
{
    if (hasEnded(application.phase)) {
        return application.used;
    }
    if (application.report && application.report->used && sight.untold.has(Aspect::EveryContainer)) {
        return sight.gap ? std::nullopt : application.report->used;
    }
    // One that runs has a master at least.
    const bool unlisted = application.phase == ApplicationPhase::Running && application.liveContainers == 0 &&
                          sight.untold.has(Aspect::EveryContainer);
    return unlisted ? std::nullopt : ifTold(sight, Aspect::Usage, application.used);
}

inline std::optional<Resource> reservedBy(const ApplicationRecord& application, const Sight& sight)
{
    const bool stated = application.report && application.report->reserved && !hasEnded(application.phase);
    return stated && application.reserved.isZero() && !sight.gap
               ? application.report->reserved
               : ifTold(sight, Aspect::Reservations, application.reserved);
}

/// ACLs can hide the requests of some applications and show those of others.
inline std::optional<Resource> pendingOf(const ApplicationRecord& application, const Sight& sight)
{
    const bool hidden =
        !application.sources.empty() && !application.requests && !sight.demandInferred && !hasEnded(application.phase);
    return hidden ? std::nullopt : ifTold(sight, Aspect::Demand, application.pending.amount);
}

/// By how much earlier than recorded a polled milestone may have come.
inline Millis slackOf(const std::vector<Citation>& sources, Milestone milestone)
{
    const auto found = std::ranges::find(sources.rbegin(), sources.rend(), milestone, &Citation::milestone);
    return found == sources.rend() ? Millis{} : found->slack;
}

} // namespace yarnscope
