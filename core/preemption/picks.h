#pragma once

#include "core/preemption/round_trace.h"
#include "core/scheduler/container.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace yarnscope::preemption {

struct Pick {
    scheduler::ContainerSlot slot{};
    Selector selector = Selector::BetweenQueues;
    /// Hadoop lists a borrower under the record of its reservation, even after that is fulfilled. Such a pick is
    /// never heard of by the master, and never dies.
    bool asReservation = false;
};

/// The containers that one round has selected.
class Picks {
public:
    struct Entry {
        ContainerId id;
        Pick pick;
    };

    /// A container's first pick stands.
    void add(const ContainerId& id, const Pick& pick)
    {
        if (!selectorOf(pick.slot)) {
            m_selectors.resize(std::max(m_selectors.size(), indexOf(pick.slot) + 1));
            m_selectors[indexOf(pick.slot)] = static_cast<std::uint8_t>(indexOf(pick.selector) + 1);
            m_entries.push_back({id, pick});
        }
    }

    [[nodiscard]] std::optional<Selector> selectorOf(scheduler::ContainerSlot slot) const
    {
        const int stored = indexOf(slot) < m_selectors.size() ? m_selectors[indexOf(slot)] : 0;
        return stored == 0 ? std::nullopt : std::optional(static_cast<Selector>(stored - 1));
    }

    const std::vector<Entry>& byId()
    {
        if (m_sorted != m_entries.size()) {
            // Picks come in descending runs, which a merge sort passes quickly.
            std::ranges::stable_sort(m_entries, {}, &Entry::id);
            m_sorted = m_entries.size();
        }
        return m_entries;
    }

private:
    std::vector<Entry> m_entries;
    std::size_t m_sorted = 0;
    /// By slot: one more than the selector, or 0.
    std::vector<std::uint8_t> m_selectors;
};

} // namespace yarnscope::preemption
