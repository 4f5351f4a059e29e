#include "core/analysis/teaching/referee.h"

#include "core/analysis/teaching/user_ceiling.h"
#include "core/analysis/vantage.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/engine/engine.h"
#include "core/scheduler/cluster.h"

namespace yarnscope {
namespace {

std::optional<std::int64_t> queueLimitIn(const Engine& engine, QueueId id, Expectation::Measure measure)
{
    const scheduler::Queue& queue = engine.cluster()[id];
    const scheduler::QueueUsage& usage = queue.usage[defaultPartition];
    if (measure == Expectation::Measure::Guarantee) {
        return usage.guaranteed.memoryMiB();
    }
    if (measure == Expectation::Measure::Maximum) {
        return usage.maximum.memoryMiB();
    }
    if (!queue.isLeaf()) {
        return std::nullopt;
    }
    const bool ofUser = measure == Expectation::Measure::UserLimit;
    return (ofUser ? userCeiling(engine, id, defaultPartition) : usage.masterLimit).memoryMiB();
}

/// Of several waiting applications, one that waits for another reason than the expected is the one to tell.
std::string reasonWaitedOn(const SubjectTally& tally, const Simulation& simulation)
{
    std::string reason;
    for (const Wait& wait : findWaits(Vantage(simulation))) {
        if (tally.covers(wait.application) && (reason.empty() || reason == tally.expectation().reason)) {
            reason = codeOf(wait.binding().reason);
        }
    }
    return reason;
}

Judgement judgeNow(const SubjectTally& tally, const Simulation& simulation)
{
    const Expectation& expectation = tally.expectation();
    Judgement judgement{.expectation = expectation, .subjectUnknown = !tally.isSubjectKnown()};
    if (judgement.subjectUnknown) {
        return judgement;
    }
    if (expectation.measure == Expectation::Measure::WaitsOn) {
        judgement.reason = reasonWaitedOn(tally, simulation);
        judgement.met = judgement.reason == expectation.reason;
        return judgement;
    }
    judgement.found = isQueueLimit(expectation.measure)
                          ? queueLimitIn(simulation.engine(), *tally.queue(), expectation.measure)
                          : tally.value();
    judgement.met = judgement.found && expectation.least <= *judgement.found && *judgement.found <= expectation.most;
    return judgement;
}

} // namespace

/// Stands between a simulation and the caller's observers for one call.
class Referee::Listener : public EventSink {
public:
    Listener(std::vector<Case>& cases, const Observers& observers)
        : m_cases(cases), m_next(observers.events), m_observers(observers)
    {
        m_observers.events = cases.empty() ? m_next : this;
    }

    [[nodiscard]] const Observers& observers() const { return m_observers; }

    void accept(Millis at, const Event& event) override
    {
        for (Case& each : m_cases) {
            each.tally.add(at, event);
        }
        if (m_next != nullptr) {
            m_next->accept(at, event);
        }
    }

private:
    std::vector<Case>& m_cases;
    EventSink* m_next;
    Observers m_observers;
};

bool areAllMet(const std::vector<Judgement>& judgements)
{
    return std::ranges::all_of(judgements, &Judgement::met);
}

Referee::Referee(const std::vector<Expectation>& expectations)
{
    for (const Expectation& expectation : expectations) {
        m_cases.push_back({SubjectTally(expectation)});
    }
}

void Referee::runUntil(Simulation& simulation, Millis time, const Observers& observers)
{
    Listener listener(m_cases, observers);
    const auto dueTime = [](const Case& each) {
        return each.judgement ? Millis::max() : each.tally.expectation().at.value_or(Millis::max());
    };
    // A run that is over may be revived by a change, so what lies beyond its end stays open.
    while (!m_cases.empty()) {
        Case& next = *std::ranges::min_element(m_cases, {}, dueTime);
        const Millis due = dueTime(next);
        if (due > time || due == Millis::max()) {
            break;
        }
        simulation.runUntil(due, listener.observers());
        if (simulation.now() < due) {
            break;
        }
        next.judgement = judgeNow(next.tally, simulation);
    }
    simulation.runUntil(time, listener.observers());
}

Result<> Referee::watch(const Observers& observers, const std::function<Result<>(const Observers&)>& act)
{
    Listener listener(m_cases, observers);
    return act(listener.observers());
}

std::vector<Judgement> Referee::judgements(const Simulation& simulation) const
{
    std::vector<Judgement> all;
    for (const Case& each : m_cases) {
        Judgement& judgement = all.emplace_back(each.judgement ? *each.judgement : judgeNow(each.tally, simulation));
        judgement.subjectUnknown = !each.tally.isSubjectKnown();
    }
    return all;
}

Result<std::vector<Judgement>> judgeRun(std::shared_ptr<const Scenario> scenario,
                                        const std::vector<Expectation>& expectations,
                                        const std::vector<TimedChange>& changes)
{
    constexpr Millis pastAnyEnd = std::chrono::years(1000);
    Millis end{};
    for (const Expectation& expectation : expectations) {
        end = std::max(end, expectation.at.value_or(pastAnyEnd));
    }
    Simulation simulation(std::move(scenario));
    Referee referee(expectations);
    for (const TimedChange& timed : changes) {
        referee.runUntil(simulation, timed.at);
        const auto make = [&](const Observers& observers) { return simulation.intervene(timed.change, observers); };
        if (Result<> made = referee.watch({}, make); !made) {
            return failure(made.error());
        }
    }
    referee.runUntil(simulation, end);
    return referee.judgements(simulation);
}

} // namespace yarnscope
