#pragma once

#include "core/config/behaviours.h"
#include "core/config/calculator.h"
#include "core/config/queue_settings.h"
#include "core/model/properties.h"
#include "core/model/resource_types.h"
#include "core/model/time.h"

#include <memory>

namespace yarnscope {

inline constexpr std::size_t maxQueueDepth = 100;
inline constexpr std::size_t maxConfiguredQueues = 100'000;

/// What only a restart changes (C42).
struct StartSettings {
    ResourceTypes types;
    Calculator calculator;
    int maxApplicationPriority = 0;
    int defaultMaxAttempts = 2;
    int mostAttempts = 2;
    bool avoidsBlamedNodes = false;
    float blamedNodesThreshold = 0.2F;
    Millis recoveryWait{10'000};
    bool mastersBorrow = false;
    bool checksAccess = false;
    std::string masterLabel;
    std::set<std::string> enforcedLabels;
};

/// P3
struct PreemptionSettings {
    bool enabled = false;
    bool observeOnly = false;
    bool lazy = false;
    bool conservative = false;
    Millis interval{3000};
    Millis wait{15'000};
    float perRound = 0.1F;
    double deadZone = 0.1;
    double damping = 0.2;

    bool byQueuePriority = false;
    Millis reservationDelay{60'000};
    bool movesReservations = false;

    bool forReservations = false;
    bool countsReservedAsDemand = false;

    bool toBalance = false;
    Millis balanceWait{300'000};

    bool insideQueues = false;
    bool insideConservative = true;
    bool userLimitFirst = true;
    float insideThreshold = 0.5F;
    float insideCap = 0.2F;
};

/// C43
struct MappingRule {
    enum class Subject : std::uint8_t { User, Group, Application };

    Subject subject = Subject::User;
    std::string match;
    std::string target;
};

/// A whole validated configuration (C19 to C21).
struct Settings {
    std::shared_ptr<const Properties> properties;
    Behaviours behaviours{};
    StartSettings start;
    PreemptionSettings preemption;

    Resource maximumAllocation;
    int maxApplications = 10'000;
    int maxApplicationsPerQueue = -1;
    int maxParallelPerUser = noLimit;
    std::map<std::string, int> maxParallelOfUser;
    int nodeDelay = 40;
    int rackExtraDelay = -1;
    bool rackResetsChances = true;
    /// Containers a heartbeat; -1 is no limit.
    int maxAssignments = 100;
    int maxOffSwitchAssignments = 1;
    bool continuesLooking = true;
    bool legacyQueueMode = true;
    bool userMetrics = false;
    std::vector<MappingRule> mappings;
    bool mappingsOverride = false;

    /// The configured queues by path.
    std::map<std::string, std::shared_ptr<const QueueSettings>, std::less<>> queues;
    std::vector<Notice> notModelled;
};

/// What a refresh has to take as it is.
struct RunningCluster {
    const StartSettings& start;
    Resource total;
};

/// Fails, with the key and the reason, where that Hadoop would refuse to start or to refresh.
Result<Settings> readSettings(std::shared_ptr<const Properties> properties, HadoopVersion version,
                              const RunningCluster* running = nullptr);

/// The settings of a queue that is made on demand, from its parent's templates (C44).
Result<QueueSettings> readDynamicQueue(const Settings& settings, const QueueSettings& parent, const std::string& path,
                                       bool leaf, const Resource& clusterTotal);

} // namespace yarnscope
