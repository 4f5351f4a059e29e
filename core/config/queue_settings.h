#pragma once

#include "core/model/resource.h"
#include "core/model/states.h"

#include <limits>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace yarnscope {

inline constexpr int noLimit = std::numeric_limits<int>::max();

/// In the order in which a parent hands them out (C37).
enum class ShareKind : std::uint8_t { Absolute, Percent, Weight };

struct ShareAmount {
    ShareKind kind = ShareKind::Absolute;
    double value = 0;
};

/// A capacity type by type, as it is read when the legacy queue mode is off.
using ShareVector = std::array<ShareAmount, maxResourceTypes>;

/// What a queue is configured to get of one partition.
struct Share {
    /// Fractions of the parent's.
    float capacity = 0;
    float maximum = 1;
    /// The same of the whole partition, as far as percentages alone tell.
    float ofCluster = 0;
    float maximumOfCluster = 0;
    std::optional<float> weight;
    /// Zero where unset.
    Resource absoluteMinimum;
    Resource absoluteMaximum;
    bool bracketed = false;
    std::optional<ShareVector> minimumVector;
    ShareVector maximumVector{};
    float masterFraction = 0.1F;
};

enum class ApplicationOrder : std::uint8_t { Fifo, RecoveredFirst, Fair, FairBySize };

/// Who may do something. Users have no groups here.
struct AccessList {
    bool everyone = false;
    std::set<std::string> users;

    [[nodiscard]] bool allows(const std::string& user) const { return everyone || users.contains(user); }
};

/// One queue's settings, with everything inherited filled in (C19).
struct QueueSettings {
    std::string path;
    /// As its parent lists it.
    std::string name;
    /// Full paths, in the configured order.
    std::vector<std::string> children;
    bool leaf = true;
    /// Made on demand (C44).
    bool dynamic = false;
    bool createsChildren = false;
    int maxCreatedChildren = 1000;
    int maxCreatedDepth = 2;
    std::optional<QueueState> configuredState;
    /// The state in which a new queue starts (C39).
    QueueState initialState = QueueState::Running;

    /// By label, "" included: the partitions that are configured on this very queue (C35).
    std::map<std::string, Share> shares;
    bool absolute = false;
    bool allowsZeroSum = false;
    bool everyLabel = false;
    std::set<std::string> labels;
    std::optional<std::string> defaultLabel;

    int priority = 0;
    bool ordersChildrenByPriority = false;
    ApplicationOrder order = ApplicationOrder::Fifo;
    int defaultApplicationPriority = 0;

    float masterFraction = 0.1F;
    float userPercent = 100;
    float userFactor = 1;
    std::map<std::string, float> userWeights;
    /// Negative: derived (A5).
    int maxApplications = -1;
    int maxParallelApplications = noLimit;
    Resource maximumAllocation;
    /// Only checked: nothing runs on a timer.
    std::int64_t maxLifetimeSeconds = -1;

    bool preemptionDisabled = false;
    bool innerPreemptionDisabled = false;
    /// Granted here or on any ancestor.
    AccessList submitters;

    [[nodiscard]] bool canAccess(const std::string& label) const
    {
        return everyLabel || label.empty() || labels.contains(label);
    }
    [[nodiscard]] Share shareIn(const std::string& label) const
    {
        const auto found = shares.find(label);
        return found == shares.end() ? Share{} : found->second;
    }
};

} // namespace yarnscope
