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
                   [&](const event::Warned& warned) {
                       if (m_warned.find(warned.container) == nullptr) {
                           m_warned.add(warned.container, {});
                           ++m_totals.containersWarned;
                       }
                   },
                   [&](const event::Spared& spared) { spare(spared.container); },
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

void Tally::spare(const ContainerId& container)
{
    m_totals.containersSpared += m_warned.erase(container) ? 1 : 0;
}

void Tally::addEnd(const event::Completed& completed)
{
    if (completed.exitStatus == exit_status::preempted) {
        m_warned.erase(completed.container);
        ++m_totals.containersKilled;
        if (const auto owner = m_applications.find(completed.container.application); owner != m_applications.end()) {
            ++m_totals.queues[indexOf(owner->second.queue)].containersKilled;
        }
    } else {
        spare(completed.container);
        m_totals.containersReleased += completed.cause == EndCause::Released ? 1 : 0;
    }
}

} // namespace yarnscope::simulated
