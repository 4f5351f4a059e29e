#pragma once

#include "core/model/ids.h"
#include "core/model/resource.h"
#include "core/model/states.h"

#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

/// Hadoop's QueueMetrics. Amounts and the first two totals count the default partition only (L31).
struct QueueCounters {
    Resource allocated;
    Resource pending;
    Resource reserved;
    std::int64_t allocatedContainers = 0;
    std::int64_t pendingContainers = 0;
    std::int64_t reservedContainers = 0;
    std::int64_t aggregateAllocated = 0;
    std::int64_t aggregateReleased = 0;
    std::int64_t aggregatePreempted = 0;
    std::int64_t aggregateNodeLocal = 0;
    std::int64_t aggregateRackLocal = 0;
    std::int64_t aggregateOffSwitch = 0;

    QueueCounters& operator+=(const QueueCounters& other);
    friend bool operator==(const QueueCounters&, const QueueCounters&) = default;
};

/// The scheduler's own books, with the contents and in the order of a script's `report`.
struct SchedulerReport {
    struct User {
        std::string name;
        Resource used;
        Resource limit;
    };

    struct Usage {
        std::string partition;
        Resource used;
        Resource pending;
        Resource reserved;
        Resource guaranteed;
        Resource maximum;
        float usedCapacity = 0;
        Resource masterLimit;
        Resource masterUsed;
        std::vector<User> users;
    };

    struct UserCounters {
        std::string user;
        QueueCounters counters;
    };

    struct Queue {
        QueueId id{};
        std::string path;
        QueueState state = QueueState::Running;
        bool leaf = false;
        int activeApplications = 0;
        int pendingApplications = 0;
        int heldApplications = 0;
        int maxApplications = 0;
        std::vector<Usage> usage;
        QueueCounters counters;
        std::vector<UserCounters> userCounters;
    };

    struct Application {
        ApplicationId id;
        int attempt = 0;
        Resource used;
        Resource pending;
        Resource reserved;
    };

    int nodes = 0;
    Resource resources;
    std::int64_t acquired = 0;
    std::vector<Queue> queues;
    std::vector<Application> applications;
};

} // namespace yarnscope
