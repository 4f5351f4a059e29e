#include "core/recording/state/state_tracker.h"

namespace yarnscope {

namespace {

/// What one of the frequent events is about.
struct EventSubject {
    const ApplicationId* application = nullptr;
    const ContainerId* container = nullptr;
    const NodeId* node = nullptr;
    /// It changes only its container.
    bool isSlight = false;
    bool ends = false;
};

EventSubject subjectOfEvent(const Event& event)
{
    return std::visit(
        []<class Kind>(const Kind& value) -> EventSubject {
            if constexpr (std::is_base_of_v<event::Placement, Kind>) {
                return {&value.container.application, &value.container, &value.node};
            } else if constexpr (std::is_same_v<Kind, event::Completed> || std::is_same_v<Kind, event::Acquired> ||
                                 std::is_same_v<Kind, event::Running>) {
                return {.application = &value.container.application,
                        .container = &value.container,
                        .isSlight = std::is_same_v<Kind, event::Running>,
                        .ends = std::is_same_v<Kind, event::Completed>};
            } else if constexpr (std::is_same_v<Kind, event::DemandSampled>) {
                return {.application = &value.application};
            } else {
                return {};
            }
        },
        event);
}

} // namespace

/// In three passes, each of which follows the pointers that the one before has asked for.
void StateTracker::prepareFor(std::span<const TimedEvent> events) const
{
    struct Ahead {
        EventSubject subject;
        const Ledger* ledger = nullptr;
    };
    std::array<Ahead, preparedEvents> storage;
    const std::span<Ahead> aheads = std::span(storage).first(std::min(events.size(), preparedEvents));
    for (std::size_t index = 0; index < aheads.size(); ++index) {
        const EventSubject& subject = aheads[index].subject = subjectOfEvent(events[index].second);
        if (subject.container) {
            m_state.containers.prefetchIndex(*subject.container);
        }
        if (subject.application && !subject.isSlight) {
            m_ledgers.prefetchIndex(*subject.application);
        }
    }
    for (auto& [subject, ledger] : aheads) {
        const auto* container = subject.container ? m_state.containers.prefetchEntry(*subject.container) : nullptr;
        subject.node = container && subject.ends ? &container->second.node : subject.node;
        const auto* entry =
            subject.application && !subject.isSlight ? m_ledgers.prefetchEntry(*subject.application) : nullptr;
        ledger = entry ? &entry->second : nullptr;
    }
    for (const auto& [subject, ledger] : aheads) {
        if (subject.node && indexOf(*subject.node) < m_state.nodes.size()) {
            const NodeRecord& node = m_state.nodes[indexOf(*subject.node)];
            prefetch(node.used);
            prefetch(m_nodeLanes[indexOf(*subject.node)]);
        }
        if (ledger) {
            const QueueRecord& queue = m_state.queues[indexOf(ledger->firstQueue)];
            prefetchUpTo(ledger->application->user, ledger->application->preemptedContainers);
            prefetchUpTo(queue.parent, queue.share);
            prefetchUpTo(queue.totals, queue.metrics.preempted);
            if (!ledger->userMetrics.empty()) {
                prefetchUpTo(*ledger->userMetrics.front(), ledger->userMetrics.front()->preempted);
            }
        }
    }
}

} // namespace yarnscope
