#pragma once

#include "core/model/probing_table.h"
#include "core/simulation/task_pool.h"

#include <algorithm>

namespace yarnscope::simulated {

/// A task's container, as its master sees it.
struct Holding {
    std::uint32_t stage = 0;
    NodeId node{};
    std::optional<Task> task;
    int exitStatus = 0;
    bool acquired = false;
    bool exited = false;
    /// It has ended, but the master has yet to hear of that.
    bool lost = false;
    bool giveBack = false;
    bool recovered = false;
};

/// The containers of one application.
class Holdings {
public:
    [[nodiscard]] bool empty() const { return m_table.size() == 0; }
    [[nodiscard]] bool contains(const ContainerId& id) const { return m_table.find(hashOf(id), Is{id}) != nullptr; }

    /// Null if there is none. It is valid until the next is added or removed.
    [[nodiscard]] Holding* find(const ContainerId& id)
    {
        Entry* const entry = m_table.find(hashOf(id), Is{id});
        return entry != nullptr ? &entry->holding : nullptr;
    }

    void add(const ContainerId& id, const Holding& holding)
    {
        m_table.add(hashOf(id), {id.number, id.attempt, id.epoch, holding});
    }

    void remove(const ContainerId& id) { m_table.remove(hashOf(id), Is{id}); }
    void prefetch(const ContainerId& id) const { m_table.prefetch(hashOf(id)); }

    /// Ascending.
    [[nodiscard]] std::vector<ContainerId> ids(const ApplicationId& application) const
    {
        std::vector<ContainerId> ids;
        for (const Entry& entry : m_table.values()) {
            ids.push_back({application, entry.attempt, entry.epoch, entry.number});
        }
        std::ranges::sort(ids);
        return ids;
    }

private:
    struct Entry {
        std::int64_t number = 0;
        std::int32_t attempt = 0;
        std::int32_t epoch = 0;
        Holding holding;
    };

    struct Is {
        const ContainerId& id;

        bool operator()(const Entry& entry) const
        {
            return entry.number == id.number && entry.attempt == id.attempt && entry.epoch == id.epoch;
        }
    };

    static std::size_t hashOf(const ContainerId& id) { return std::hash<ContainerId>{}(id); }

    ProbingTable<Entry> m_table;
};

} // namespace yarnscope::simulated
