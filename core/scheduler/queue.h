#pragma once

#include "core/config/queue_settings.h"
#include "core/model/event.h"
#include "core/model/scheduler_report.h"
#include "core/scheduler/container.h"
#include "core/scheduler/lull.h"
#include "core/scheduler/slot_array.h"

#include <memory>
#include <unordered_map>

namespace yarnscope::scheduler {

/// The ordinary walk, or the one that lends a shared partition (A45).
enum class WalkKind : std::uint8_t { Own, Borrowing };

/// A value that holds until its leaf's users change (A31).
struct CachedLimit {
    std::int64_t version = -1;
    Resource limit;
};

struct UserUsage {
    Resource used;
    Resource masterUsed;
    /// This user's term of ρ (A30).
    float ratio = 0;
};

/// What a walk has already found out about a user.
struct UserVerdict : CachedLimit {
    /// Refused with an application that had reserved so much, and so with any that has reserved less.
    std::optional<Resource> refusedWith;
};

/// A user in one leaf. The record stays when Hadoop drops the user (L6), because the metrics and A29 outlive that.
struct User {
    bool present = false;
    /// When it was last added, for the order of Hadoop's table.
    std::int64_t arrival = 0;
    float weight = 1;
    int waitingAttempts = 0;
    int activeAttempts = 0;
    int demandingApplications = 0;
    /// Its weight and usage are part of W and U (A30).
    bool counted = false;
    PerPartition<UserUsage> usage;
    PerPartition<std::array<UserVerdict, 2>> verdicts;
    bool hasSubmitted = false;
    QueueCounters counters;
    std::string name;

    [[nodiscard]] int attempts() const { return waitingAttempts + activeAttempts; }
    [[nodiscard]] bool onlyWaits() const { return present && waitingAttempts > 0 && activeAttempts <= 0; }
};

struct UserTotals {
    /// ρ and U of A30.
    float ratio = 0;
    Resource countedUsed;
    /// By WalkKind.
    std::array<CachedLimit, 2> demandingLimit;
    CachedLimit everyoneLimit;
};

struct Users {
    std::vector<User> all;
    std::unordered_map<std::string, std::uint32_t> byName;
    PerPartition<UserTotals> totals;
    std::int64_t version = 0;
    std::int64_t arrivals = 0;
    std::size_t present = 0;
    std::size_t mostPresent = 0;
    std::size_t counted = 0;
    float countedWeight = 0;
    float presentWeight = 0;
    int demanding = 0;
    int onlyWaiting = 0;
    /// `onlyWaiting` as it stood at the last recomputation (A10).
    int onlyWaitingSeen = 0;
    /// Some attempt has been active while Hadoop had no record of its user.
    bool mayLackActive = false;
};

/// One queue in one partition.
struct QueueUsage {
    /// Reservations included.
    Resource used;
    Resource pending;
    Resource reserved;
    Resource killable;
    /// G and X.
    Resource guaranteed;
    Resource maximum;

    /// c, cMax, abs and absMax of C25.
    float capacity = 0;
    float maximumFraction = 0;
    float absolute = 0;
    float absoluteMaximum = 0;
    float normalizedWeight = 0;
    /// C33
    float utilization = 0;
    float absoluteUtilization = 0;
    bool accessible = false;
    /// Into the queue's settings; null where the partition is not configured on it (C35).
    const Share* share = nullptr;

    float masterFraction = 0;

    /// A parent's children in order (A18). If it is stale, their ranks are too.
    std::vector<QueueId> ranking;
    bool rankingStale = true;

    Resource masterLimit;
    Resource masterUsed;
};

/// What a walk reads of every sibling in one partition (A19 to A22), kept apart so that siblings lie close together.
struct QueueRank {
    float fill = 0;
    float absolute = 0;
    int priority = 0;
    std::uint32_t listPosition = 0;
    bool accessible = false;
    bool hasMinimum = false;
    /// Anything is pending. It is never stale.
    bool asks = false;
};

struct Queue {
    std::shared_ptr<const QueueSettings> settings;
    /// A removed queue keeps its books, since applications may still be in it.
    bool present = false;
    bool declared = false;
    bool sampleStale = false;

    std::optional<QueueId> parent;
    /// In list order (A22).
    std::vector<QueueId> children;
    std::size_t listPosition = 0;
    QueueState state = QueueState::Running;
    /// Hadoop starts to track killable containers at the first refresh after a dynamic queue appears.
    bool tracksKillable = true;
    bool hasUserMetrics = false;
    PerPartition<QueueUsage> usage;
    /// A parent's applications.
    int applications = 0;
    /// Attempts that `max-parallel-apps` has let in (A6).
    int runnable = 0;

    // Leaves only.
    std::vector<ApplicationSlot> held;
    /// In the order of A8.
    std::vector<ApplicationSlot> waiting;
    /// In the order of A27.
    std::vector<ApplicationSlot> active;
    std::vector<ApplicationSlot> staleRanks;
    int maxApplications = 0;
    int maxUserApplications = 0;
    /// A26
    Resource publishedLimit;
    Users users;
    /// The one metric that Hadoop keeps for no user.
    std::int64_t preempted = 0;

    Lull lull;
    PerPartition<std::optional<event::QueueSampled>> lastSample;

    [[nodiscard]] bool isLeaf() const { return settings->leaf; }
    [[nodiscard]] const std::string& path() const { return settings->path; }
    [[nodiscard]] int applicationCount() const
    {
        return isLeaf() ? static_cast<int>(held.size() + waiting.size() + active.size()) : applications;
    }
};

} // namespace yarnscope::scheduler
