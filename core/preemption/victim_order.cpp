#include "core/preemption/victim_order.h"

#include "core/preemption/round.h"

#include <utility>

namespace yarnscope::preemption {

VictimOrder::VictimOrder(const Round& round, const scheduler::Attempt& attempt) : m_cluster(round.cluster)
{
    m_victims.reserve(attempt.containers.size());
    constexpr std::size_t ahead = 16;
    for (std::size_t index = 0; index < attempt.containers.size(); ++index) {
        if (index + ahead < attempt.containers.size()) {
            const scheduler::Container& later = round.cluster[attempt.containers[index + ahead]];
            prefetchUpTo(later, later.size);
        }
        const ContainerSlot slot = attempt.containers[index];
        const scheduler::Container& container = round.cluster[slot];
        if (round.settings.lazy && container.killableInQueues) {
            round.noteSkipped(slot, RoundReason::AlreadyKillable);
        } else {
            m_victims.push_back({container.key, container.id.epoch, container.id.number, slot});
        }
    }
}

std::optional<ContainerSlot> VictimOrder::next()
{
    if (m_victims.empty()) {
        return std::nullopt;
    }
    if (m_sorted == 0) {
        m_sorted = std::min(std::exchange(m_batch, 4 * m_batch), std::ssize(m_victims));
        const auto first = m_victims.end() - m_sorted;
        if (first != m_victims.begin()) {
            std::nth_element(m_victims.begin(), first, m_victims.end());
        }
        std::sort(first, m_victims.end());
    }
    const ContainerSlot slot = m_victims.back().slot;
    m_victims.pop_back();
    if (--m_sorted > 0) {
        prefetch(m_cluster[m_victims.back().slot]);
    }
    return slot;
}

} // namespace yarnscope::preemption
