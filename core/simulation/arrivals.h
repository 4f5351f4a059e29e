#pragma once

#include "core/model/scenario.h"
#include "core/simulation/agenda.h"

#include <memory>

namespace yarnscope::simulated {

/// An application about to be submitted. Those of one generator share their `spec`.
struct Arrival {
    std::shared_ptr<const ApplicationSpec> spec;
    std::string name;
    std::string user;
    std::string queue;

    static Arrival of(std::shared_ptr<const ApplicationSpec> spec);
};

/// A scenario's applications in order of time. Generated ones come into being only when their turn comes.
class Arrivals {
public:
    explicit Arrivals(std::shared_ptr<const Scenario> scenario);

    [[nodiscard]] Millis nextTime() const;
    Arrival take();

    /// How many are still to come; an estimate where a generator runs until a time.
    [[nodiscard]] double expected() const;

private:
    struct Cursor {
        /// Not rounded, so that intervals below a millisecond add up.
        double time = 0;
        std::size_t generator = 0;
        std::int64_t made = 0;

        friend auto operator<=>(const Cursor&, const Cursor&) = default;
    };

    [[nodiscard]] Millis nextListedTime() const;
    void schedule(const Cursor& cursor);
    Arrival generate();

    std::shared_ptr<const Scenario> m_scenario;
    std::size_t m_nextListed = 0;
    /// A heap, earliest first.
    std::vector<Cursor> m_cursors;
};

} // namespace yarnscope::simulated
