#pragma once

#include "core/model/event.h"
#include "core/observation/agenda.h"

namespace yarnscope::observation {

/// A container that an application is taken to want.
struct Wish {
    ApplicationId application;
    Resource size;
    std::optional<std::int32_t> priority;
    PartitionId partition{};
    bool master = false;
    /// It counts towards the lower bound, and otherwise towards the estimate.
    bool proven = false;

    static Wish like(const event::Placement& placed, bool master, bool proven)
    {
        return {.application = placed.container.application,
                .size = placed.size,
                .priority = placed.untold.unless(Detail::Priority, placed.priority),
                .partition = placed.partition,
                .master = master,
                .proven = proven};
    }
};

/// When wishes begin and end. Both are learnt after the fact, but cannot change what has been sent.
class Wishes {
public:
    struct Change {
        Wish wish;
        std::int32_t count = 0;
    };

    void begin(const Wish& wish, Millis time) { m_changes.push(std::max(time, m_floor), {wish, 1}); }
    void end(const Wish& wish, Millis time) { m_changes.push(std::max(time, m_floor), {wish, -1}); }

    void add(const Wish& wish, Millis from, Millis until)
    {
        if (std::max(from, m_floor) < until) {
            begin(wish, from);
            end(wish, until);
        }
    }

    /// Nothing begins or ends before this from now on.
    void closeBefore(Millis time) { m_floor = std::max(m_floor, time); }

    [[nodiscard]] Agenda<Change>& changes() { return m_changes; }

private:
    Agenda<Change> m_changes;
    Millis m_floor = Millis::min();
};

} // namespace yarnscope::observation
