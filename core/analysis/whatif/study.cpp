#include "core/analysis/whatif/study.h"

#include "core/analysis/whatif/fork.h"
#include "core/model/lesson.h"

namespace yarnscope::whatif {
namespace {

/// A fork at 0 stays unstarted, so that the variant can start with its own settings.
Result<Study::Start> runToFork(Simulation simulation, const ForkChoice& choice, const Rewind::Progress& progress)
{
    Referee referee(choice.expects ? expectationsOf(simulation.scenario()) : std::vector<Expectation>());
    while (simulation.now() < choice.time && !simulation.isFinished()) {
        referee.runUntil(simulation, std::min(simulation.now() + runStretch, choice.time));
        const double done = static_cast<double>(simulation.now().count()) / static_cast<double>(choice.time.count());
        if (progress && !progress(std::max(done, simulation.progress()))) {
            return failure(cancellation());
        }
    }
    return Study::Start{std::move(simulation), std::move(referee)};
}

Result<Study> studySimulatedRecording(Rewind& rewind, const ForkChoice& choice)
{
    // A referee must see the run from its start.
    Result<Fork> fork = forkAt(rewind, choice.expects ? Millis{} : choice.time, choice.seed.value_or(1));
    if (!fork) {
        return failure(fork.error());
    }
    Study study{.assumptions = std::move(fork->assumptions)};
    if (choice.seeds > 1 || (choice.seed && choice.seed != rewind.reader().info().seed)) {
        study.assumptions.push_back(
            {.text = phrase("WhatIf", "A recorded simulation is repeated exactly, so it has only its own seed.")});
    }
    const auto goesOn = [&rewind](double done) { return rewind.reportProgress(done).has_value(); };
    return runToFork(std::move(fork->simulation), choice, goesOn).map([&](Study::Start start) {
        study.starts.push_back(std::move(start));
        return std::move(study);
    });
}

Result<Study> studyObservedRecording(Rewind& rewind, const ForkChoice& choice)
{
    Study study{.inferred = true};
    for (int index = 0, seeds = 1; index < seeds; ++index) {
        Result<Fork> fork = forkAt(rewind, choice.time, choice.seed.value_or(1) + index);
        if (!fork) {
            return failure(fork.error());
        }
        if (index == 0) {
            seeds = choice.seeds.value_or(fork->guessed ? usualSeeds : 1);
            study.assumptions = std::move(fork->assumptions);
            study.mostlyGuessed = fork->mostlyGuessed;
            study.arrivals = std::move(fork->arrivals);
        }
        study.starts.push_back({std::move(fork->simulation), Referee(std::vector<Expectation>())});
        if (const Result<> allowed = rewind.reportProgress((index + 1.0) / seeds); !allowed) {
            return failure(allowed.error());
        }
    }
    return study;
}

} // namespace

Error cancellation()
{
    return {.text = phrase("WhatIf", "Cancelled.")};
}

Result<Study> studyRecording(Rewind& rewind, const ForkChoice& choice)
{
    Reader& reader = rewind.reader();
    ForkChoice within = choice;
    within.time = std::clamp(choice.time, reader.recorded().start, reader.recorded().end);
    Result<Study> study =
        rewind.isSimulated() ? studySimulatedRecording(rewind, within) : studyObservedRecording(rewind, within);
    if (study) {
        study->recorded = recordedUsage(reader, study->starts.front().simulation.now());
        // A simulation that is forked at its latest moment has no error to tell of.
        if (rewind.isSimulated() && study->recorded->covered.empty()) {
            study->recorded.reset();
        }
    }
    return study;
}

Result<Study> studyScenario(const std::shared_ptr<const Scenario>& scenario, const ForkChoice& choice,
                            const Rewind::Progress& progress)
{
    Study study;
    const int seeds = choice.seeds.value_or(1);
    for (int index = 0; index < seeds; ++index) {
        std::shared_ptr<const Scenario> seeded = scenario;
        if (index > 0) {
            const auto copy = std::make_shared<Scenario>(*scenario);
            copy->seed += index;
            seeded = copy;
        }
        const auto goesOn = [&](double done) { return !progress || progress((index + done) / seeds); };
        Result<Study::Start> start = runToFork(Simulation(seeded), choice, goesOn);
        if (!start) {
            return failure(start.error());
        }
        study.starts.push_back(std::move(*start));
    }
    return study;
}

} // namespace yarnscope::whatif
