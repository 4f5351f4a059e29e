#include "core/simulation/tally.h"

#include "core/model/overloaded.h"

namespace yarnscope::simulated {

void Tally::add(Millis at, const Event& event)
{
    std::visit(Overloaded{
                   [&](const event::QueueAdded& added) {
                       m_totals.queues.resize(std::max(m_totals.queues.size(), indexOf(added.queue) + 1));
                       m_totals.queues[indexOf(added.queue)].path = added.path;
                   },
                   [&](const event::Accepted& accepted) {
                       if (m_applications.try_emplace(accepted.application, accepted.queue, at).second) {
                           ++m_totals.applicationsAccepted;
                           ++m_totals.queues[indexOf(accepted.queue)].applications;
                       }
                   },
                   [&](const event::Rejected& rejected) {
                       ++m_totals.applicationsRejected;
                       m_applications.erase(rejected.application);
                   },
                   [&](const event::ApplicationEnded& ended) {
                       if (m_applications.erase(ended.application) != 0) {
                           ++m_totals.applicationsEnded[indexOf(ended.outcome)];
                       }
                   },
                   [&](const event::Allocated& allocated) { addAllocation(at, allocated); },
                   [&](const event::Completed& completed) { addEnd(completed); },
                   [&](const event::Reserved&) { ++m_totals.containersReserved; },
                   [&](const event::Warned&) { ++m_totals.containersWarned; },
                   [&](const event::Spared&) { ++m_totals.containersSpared; },
                   [&](const event::RoundPlanned&) { ++m_totals.rounds; },
                   [](const auto&) {},
               },
               event);
}

void Tally::addAllocation(Millis at, const event::Allocated& allocated)
{
    Totals::Queue& queue = m_totals.queues[indexOf(allocated.queue)];
    ++queue.containersAllocated;
    ++m_totals.containersAllocated;
    ++m_totals.containersByLocality[indexOf(allocated.locality)];
    if (allocated.requestId >= 0) {
        return;
    }
    auto& waitingSince = m_applications.at(allocated.container.application).waitingSince;
    if (waitingSince) {
        ++queue.applicationsStarted;
        queue.totalWait += at - *waitingSince;
        queue.longestWait = std::max(queue.longestWait, at - *waitingSince);
        waitingSince.reset();
    }
}

void Tally::addEnd(const event::Completed& completed)
{
    if (completed.exitStatus == exit_status::preempted) {
        ++m_totals.containersKilled;
        if (const auto owner = m_applications.find(completed.container.application); owner != m_applications.end()) {
            ++m_totals.queues[indexOf(owner->second.queue)].containersKilled;
        }
    } else if (completed.cause == EndCause::Released) {
        ++m_totals.containersReleased;
    }
}

} // namespace yarnscope::simulated
