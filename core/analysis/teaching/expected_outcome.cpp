#include "core/analysis/teaching/expected_outcome.h"

#include "core/analysis/teaching/referee.h"

#include <algorithm>

namespace yarnscope {
namespace {

/// More would make a test that nobody reads.
constexpr std::size_t mostQueuesExpected = 20;

Result<Simulation> runRefereed(const std::shared_ptr<const Scenario>& scenario, Referee& referee, Millis until,
                               const std::function<Result<>(double)>& goOn)
{
    constexpr Millis slice = std::chrono::seconds(20);
    Simulation simulation(scenario);
    do {
        referee.runUntil(simulation, std::min(simulation.now() + slice, until));
        if (const Result<> allowed = goOn(simulation.progress()); !allowed) {
            return failure(allowed.error());
        }
    } while (simulation.now() < until && !simulation.isFinished());
    return simulation;
}

/// Without bounds yet.
std::vector<Expectation> measuresWorthKeeping(const Simulation& run)
{
    using Measure = Expectation::Measure;
    const std::optional<Millis> at = run.isFinished() ? std::nullopt : std::optional(run.now());
    std::vector<Expectation> measures;
    for (const Measure measure : {Measure::Allocated, Measure::Reserved, Measure::Warned, Measure::Killed,
                                  Measure::NodeLocal, Measure::RackLocal, Measure::Finished, Measure::Failed}) {
        measures.push_back({.measure = measure, .at = at});
    }
    std::vector<Totals::Queue> queues = run.totals().queuesInUse();
    std::ranges::stable_sort(queues, std::greater{}, [](const Totals::Queue& queue) {
        return std::pair(queue.containersKilled, queue.containersAllocated);
    });
    queues.resize(std::min(queues.size(), mostQueuesExpected));
    for (const Totals::Queue& queue : queues) {
        for (const Measure measure : {Measure::Allocated, Measure::Warned, Measure::Killed, Measure::StartsAfter,
                                      at ? Measure::Memory : Measure::EndsAfter}) {
            measures.push_back({.measure = measure, .subject = {.queue = queue.path}, .at = at});
        }
    }
    return measures;
}

} // namespace

Result<std::vector<Expectation>> expectedOutcomeOf(const std::shared_ptr<const Scenario>& scenario,
                                                   std::optional<Millis> at,
                                                   const std::function<Result<>(double)>& goOn)
{
    // The first run tells which queues matter. In the second, the referee who will judge them measures them.
    const Millis until = at.value_or(Millis::max());
    Referee nobody(std::vector<Expectation>{});
    const Result<Simulation> first = runRefereed(scenario, nobody, until, goOn);
    if (!first) {
        return failure(first.error());
    }
    Referee referee(measuresWorthKeeping(*first));
    const Result<Simulation> second = runRefereed(scenario, referee, until, goOn);
    if (!second) {
        return failure(second.error());
    }
    std::vector<Expectation> expectations;
    for (const Judgement& judgement : referee.judgements(*second)) {
        if (judgement.found) {
            Expectation& expectation = expectations.emplace_back(judgement.expectation);
            expectation.least = expectation.most = *judgement.found;
        }
    }
    return expectations;
}

} // namespace yarnscope
