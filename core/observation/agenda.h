#pragma once

#include "core/model/time.h"
#include "core/observation/block_queue.h"

#include <algorithm>
#include <map>

namespace yarnscope::observation {

/// Values by time, and within one time in the order in which they came. Those that come in order, as a log's do, cost
/// almost nothing.
template <class Value>
class Agenda {
public:
    template <class From = Value>
    void push(Millis time, From&& value)
    {
        if (m_inOrder.empty() || time >= m_inOrder.back().time) {
            m_inOrder.emplace(time, m_pushed++, std::forward<From>(value));
        } else {
            m_others.emplace(std::pair(time, m_pushed++), std::forward<From>(value));
        }
    }

    [[nodiscard]] bool empty() const { return m_inOrder.empty() && m_others.empty(); }
    [[nodiscard]] std::size_t size() const { return m_inOrder.size() + m_others.size(); }
    [[nodiscard]] bool hasDue(Millis time) const { return !empty() && firstTime() <= time; }

    /// These need it not to be empty.
    [[nodiscard]] Millis firstTime() const
    {
        return othersLead() ? m_others.begin()->first.first : m_inOrder.front().time;
    }

    Value pop()
    {
        if (othersLead()) {
            return std::move(m_others.extract(m_others.begin()).mapped());
        }
        Value value = std::move(m_inOrder.front().value);
        m_inOrder.pop();
        return value;
    }

    /// Like pop(), but lends the value where it lies. `use` must leave the agenda alone.
    template <class Use>
    void popInto(const Use& use)
    {
        if (othersLead()) {
            use(m_others.extract(m_others.begin()).mapped());
        } else {
            use(m_inOrder.front().value);
            m_inOrder.pop();
        }
    }

private:
    struct Entry {
        template <class From>
        Entry(Millis at, std::uint64_t number, From&& from)
            : time(at), sequence(number), value(std::forward<From>(from))
        {
        }

        Millis time{};
        std::uint64_t sequence = 0;
        Value value;
    };

    [[nodiscard]] bool othersLead() const
    {
        return !m_others.empty() &&
               (m_inOrder.empty() ||
                m_others.begin()->first < std::pair(m_inOrder.front().time, m_inOrder.front().sequence));
    }

    BlockQueue<Entry> m_inOrder;
    std::map<std::pair<Millis, std::uint64_t>, Value> m_others;
    std::uint64_t m_pushed = 0;
};

} // namespace yarnscope::observation
