#pragma once

#include "core/formats/rest/watch/node_watch.h"

namespace yarnscope::reply {

/// Follows the queues and their amounts. The scheduler's reply is the best source; JMX and `metrics` stand in for it.
class QueueWatch {
public:
    QueueWatch(FactOutput& output, const NodeWatch& nodes) : m_output(output), m_nodes(nodes) {}

    void read(const Reply& reply);
    void finishPoll();
    void managerChanged();

    /// The latest reply of the scheduler, if any.
    [[nodiscard]] const std::optional<Scheduler>& scheduler() const { return m_scheduler; }
    /// A queue's amounts, where Hadoop 2 gives only percentages too.
    [[nodiscard]] std::map<std::string, QueueAmounts> amountsOf(const Queue& queue) const;
    /// The path of the one leaf with that name; else the name.
    [[nodiscard]] std::string pathOf(const std::string& name) const;

private:
    struct Told {
        std::optional<QueueState> state;
        std::map<std::string, QueueAmounts> shares;
        std::optional<QueueAmounts> usage;
    };
    struct StandIn {
        Reading reading;
        std::vector<QueueBean> beans;
    };

    void tellScheduler();
    void tellStandIn(const StandIn& standIn);
    void tell(const Queue& queue, const std::map<std::string, QueueAmounts>& amounts);

    FactOutput& m_output;
    const NodeWatch& m_nodes;
    std::optional<Scheduler> m_scheduler;
    std::optional<Reading> m_schedulerNews;
    std::optional<StandIn> m_beans;
    std::optional<StandIn> m_metrics;
    bool m_hadBeans = false;
    std::map<std::string, std::string> m_leaves;
    std::map<std::string, Told> m_told;
};

} // namespace yarnscope::reply
