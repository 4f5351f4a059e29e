#pragma once

#include "core/simulation/simulation.h"

namespace yarnscope::testing {

/// Runs a scenario to its end and keeps its events and the masters' asks.
class WatchedRun : private EventSink {
public:
    explicit WatchedRun(std::shared_ptr<const Scenario> scenario) : simulation(std::move(scenario))
    {
        simulation.runUntil(Millis::max(), {.events = this, .commands = [this](const Command& command) {
                                                if (const auto* ask = std::get_if<command::Ask>(&command)) {
                                                    asks.push_back(*ask);
                                                }
                                            }});
    }

    template <class Kind>
    struct Timed : Kind {
        Millis at;
    };

    template <class Kind>
    [[nodiscard]] std::vector<Timed<Kind>> all() const
    {
        std::vector<Timed<Kind>> found;
        for (const auto& [at, event] : m_events) {
            if (const auto* match = std::get_if<Kind>(&event)) {
                found.push_back({*match, at});
            }
        }
        return found;
    }

    /// Tasks and masters that exited by themselves with this status.
    [[nodiscard]] std::ptrdiff_t exits(int status) const
    {
        return std::ranges::count_if(all<event::Completed>(), [status](const auto& completed) {
            return completed.cause == EndCause::Exited && completed.exitStatus == status;
        });
    }

    [[nodiscard]] const Totals& totals() const { return simulation.totals(); }
    [[nodiscard]] std::int64_t ended(Outcome outcome) const { return totals().applicationsEnded[indexOf(outcome)]; }

    Simulation simulation;
    std::vector<command::Ask> asks;

private:
    void accept(Millis at, const Event& event) override { m_events.emplace_back(at, event); }

    std::vector<std::pair<Millis, Event>> m_events;
};

} // namespace yarnscope::testing
