#pragma once

#include "core/analysis/teaching/subject_tally.h"
#include "core/simulation/simulation.h"

namespace yarnscope {

/// An expectation, and what the run made of it.
struct Judgement {
    Expectation expectation;
    bool met = false;
    /// The run never had this queue, application, user or node, so a misspelt name cannot pass.
    bool subjectUnknown = false;
    /// In the measure's unit. None for a start or an end that did not come.
    std::optional<std::int64_t> found;
    /// For WaitsOn: why the subject waits; empty if it does not.
    std::string reason;
};

[[nodiscard]] bool areAllMet(const std::vector<Judgement>& judgements);

/// Judges expectations on a simulation, which it must drive from the start. It changes no decision, and a copy goes on
/// with a copy of the simulation.
class Referee {
public:
    explicit Referee(const std::vector<Expectation>& expectations);

    /// As Simulation's.
    void runUntil(Simulation& simulation, Millis time, const Observers& observers = {});
    /// For whatever else is done to the simulation: `act` gets the observers to do it with.
    Result<> watch(const Observers& observers, const std::function<Result<>(const Observers&)>& act);

    /// In the order given. Those whose time has not come are judged on the run as it is now.
    [[nodiscard]] std::vector<Judgement> judgements(const Simulation& simulation) const;

private:
    struct Case {
        SubjectTally tally;
        std::optional<Judgement> judgement;
    };
    class Listener;

    std::vector<Case> m_cases;
};

/// Runs the scenario with the user's changes, in order of time, as far as the expectations need. It fails if a change
/// is refused.
Result<std::vector<Judgement>> judgeRun(std::shared_ptr<const Scenario> scenario,
                                        const std::vector<Expectation>& expectations,
                                        const std::vector<TimedChange>& changes = {});

} // namespace yarnscope
