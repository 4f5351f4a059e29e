#pragma once

#include "core/model/event.h"
#include "core/recording/file/observed_fields.h"

/// The stored fields of each event.
namespace yarnscope {

template <>
struct Fields<event::Configured> {
    static void of(auto& value, auto& archive) { archive(value.types.names, value.dominant); }
};

template <>
struct Fields<event::PartitionAdded> {
    static void of(auto& value, auto& archive) { archive(value.partition, value.name, value.exclusive); }
};

template <>
struct Fields<event::QueueAdded> {
    static void of(auto& value, auto& archive) { archive(value.queue, value.path, value.parent); }
};

template <>
struct Fields<event::QueueRemoved> {
    static void of(auto& value, auto& archive) { archive(value.queue); }
};

template <>
struct Fields<event::NodeAdded> {
    static void of(auto& value, auto& archive)
    {
        archive(value.node, value.name, value.rack, value.capacity, value.partition, value.untold);
    }
};

template <>
struct Fields<event::NodeRemoved> {
    static void of(auto& value, auto& archive) { archive(value.node); }
};

template <>
struct Fields<event::Accepted> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.queue, value.priority, value.user, value.name, value.untold);
    }
};

template <>
struct Fields<event::Rejected> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.reason, value.queue, value.user, value.name, value.report, value.source);
    }
};

template <>
struct Fields<event::AttemptStarted> {
    static void of(auto& value, auto& archive) { archive(value.application, value.attempt); }
};

template <>
struct Fields<event::Activated> {
    static void of(auto& value, auto& archive) { archive(value.application, value.attempt); }
};

template <>
struct Fields<event::AttemptEnded> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.attempt, value.outcome, value.counts, value.untold);
    }
};

template <>
struct Fields<event::ApplicationEnded> {
    static void of(auto& value, auto& archive) { archive(value.application, value.outcome, value.untold); }
};

template <>
struct Fields<event::Allocated> {
    static void of(auto& value, auto& archive)
    {
        archive(value.container, value.node, value.queue, value.partition, value.size, value.priority, value.requestId,
                value.locality, value.fromReservation, value.untold);
    }
};

template <>
struct Fields<event::Reserved> {
    static void of(auto& value, auto& archive)
    {
        archive(value.container, value.node, value.queue, value.partition, value.size, value.priority, value.requestId,
                value.untold);
    }
};

template <>
struct Fields<event::ReservationMoved> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Unreserved> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Acquired> {
    static void of(auto& value, auto& archive) { archive(value.container, value.master); }
};

template <>
struct Fields<event::Running> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Recovered> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Completed> {
    static void of(auto& value, auto& archive)
    {
        archive(value.container, value.exitStatus, value.cause, value.untold, value.inferred);
    }
};

template <>
struct Fields<event::Warned> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Spared> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Killable> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::QueueSampled> {
    static void of(auto& value, auto& archive)
    {
        archive(value.queue, value.partition, value.state, value.guaranteed, value.maximum, value.masterLimit,
                value.masterUsed);
    }
};

template <>
struct Fields<event::DemandSampled> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.partition, value.pending, value.containers);
    }
};

template <>
struct Fields<event::ManagerRestarted> {
    static void of(auto&, auto&) {}
};

template <>
struct Fields<event::SightChanged> {
    static void of(auto& value, auto& archive) { archive(value.sight); }
};

template <>
struct Fields<event::ManagerDescribed> {
    static void of(auto& value, auto& archive) { archive(value.version, value.scheduler); }
};

template <>
struct Fields<event::SourceAdded> {
    static void of(auto& value, auto& archive) { archive(value.name); }
};

template <>
struct Fields<event::CapacityUnlisted> {
    static void of(auto& value, auto& archive) { archive(value.amount); }
};

template <>
struct Fields<event::NodeDescribed> {
    static void of(auto& value, auto& archive) { archive(value.node, value.health, value.healthReport, value.source); }
};

template <>
struct Fields<event::UsageSampled> {
    static void of(auto& value, auto& archive) { archive(value.queue, value.sample); }
};

template <>
struct Fields<event::Missed> {
    static void of(auto& value, auto& archive)
    {
        archive(value.queue, value.allocated, value.nodeLocal, value.rackLocal, value.offSwitch, value.warned,
                value.killed);
    }
};

template <>
struct Fields<event::ApplicationDescribed> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.user, value.name, value.priority, value.report);
    }
};

template <>
struct Fields<event::ApplicationMoved> {
    static void of(auto& value, auto& archive) { archive(value.application, value.queue); }
};

template <>
struct Fields<event::RequestsSampled> {
    static void of(auto& value, auto& archive) { archive(value.application, value.requests, value.inferred); }
};

template <>
struct Fields<event::ApplicationCited> {
    static void of(auto& value, auto& archive) { archive(value.application, value.source); }
};

template <>
struct Fields<event::ContainerDescribed> {
    static void of(auto& value, auto& archive) { archive(value.container, value.priority, value.master, value.report); }
};

template <>
struct Fields<event::ContainerCited> {
    static void of(auto& value, auto& archive) { archive(value.container, value.source); }
};

} // namespace yarnscope
