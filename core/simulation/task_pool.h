#pragma once

#include "core/model/dice.h"
#include "core/simulation/node_directory.h"
#include "core/simulation/place_counts.h"

namespace yarnscope::simulated {

struct Task {
    std::int32_t index = 0;
    bool hasFailed = false;
};

/// The tasks of one stage of one application, and what its master has asked for them. Tasks that wait are a count.
/// Only the next few exist one by one, with their hosts, so memory does not grow with the size of the stage.
class TaskPool {
public:
    /// The most tasks whose hosts are named to the scheduler at once.
    static constexpr std::size_t windowSize = 500;

    /// How one try of a task will go.
    struct Course {
        Millis duration{};
        int exitStatus = 0;
    };

    static std::int32_t taskCount(const Stage& stage, Dice dice);

    /// `stage` must outlive the pool and its copies. Hosts are drawn from `partition`.
    TaskPool(const Stage& stage, std::string partition, Dice dice, Millis opensAt);

    /// The call that brings the scheduler's table up to date, if it is not; without application and request id.
    std::optional<command::Ask> takeAsk(const NodeDirectory& nodes);
    /// The scheduler's table is gone.
    void forgetAsks();

    /// Gives a granted container to the task that it suits best; nothing if no task can use it.
    std::optional<Task> start(NodeId node, const NodeDirectory& nodes);
    /// The next task, which already has a container.
    Task resumeNext();
    [[nodiscard]] Course courseOf(Task task) const;
    void finish();
    void retry(Task task);

    void prefetchParts() const;

    [[nodiscard]] Millis opensAt() const { return m_opensAt; }
    [[nodiscard]] bool isDone() const { return m_finished == m_count; }
    /// Whether there is work that the scheduler has not been asked for.
    [[nodiscard]] bool hasMoreToAsk() const { return wanted() > m_asked; }

private:
    struct Candidate {
        Task task;
        int hostCount = 0;
        std::array<NodeId, maxReplicas> hosts{};
        std::array<RackId, maxReplicas> racks{};
    };

    [[nodiscard]] bool isStrict() const { return m_stage->preference.relaxTo != command::RelaxTo::Any; }
    [[nodiscard]] std::int32_t wanted() const;
    Task takeNext();
    [[nodiscard]] Candidate withHosts(Task task, const NodeDirectory& nodes) const;
    void count(const Candidate& candidate, std::int32_t difference);
    void fillWindow(const NodeDirectory& nodes);
    [[nodiscard]] std::vector<Candidate>::const_iterator bestFor(NodeId node, RackId rack) const;

    const Stage* m_stage;
    std::string m_partition;
    Dice m_dice;
    Millis m_opensAt;
    bool m_prefersHosts;

    std::int32_t m_count;
    std::int32_t m_nextIndex = 0;
    std::int32_t m_running = 0;
    std::int32_t m_finished = 0;
    std::vector<Task> m_retries;

    /// The scheduler's count for any host, as of the master's last call.
    std::int32_t m_asked = 0;
    std::vector<Candidate> m_window;
    PlaceCounts<NodeId> m_hosts;
    PlaceCounts<RackId> m_racks;
};

} // namespace yarnscope::simulated
