#include "core/analysis/rewind.h"

namespace yarnscope {
namespace {

/// Lengthens or shortens the stretch of simulated time between two looks at the progress.
Millis nextRewindStride(Millis stride, CheckpointPace::Clock::duration took)
{
    constexpr std::chrono::milliseconds aim{10};
    return std::clamp(took > aim ? stride / 2 : stride * 2, Millis(10), Millis(60'000));
}

Error observedFailure(const Reader& reader)
{
    return {{.file = reader.path()}, phrase("Rewind", "The engine cannot be run on what this recording holds.")};
}

} // namespace

Rewind::Rewind(Reader& reader, std::function<Result<RunScript>()> load, std::shared_ptr<Checkpoints> checkpoints)
    : m_reader(reader),
      m_load(std::move(load)),
      m_checkpoints(checkpoints ? std::move(checkpoints) : std::make_shared<Checkpoints>())
{
}

Result<> Rewind::reportProgress(double fraction) const
{
    if (m_progress && !m_progress(fraction)) {
        return failure({}, phrase("Rewind", "Cancelled."));
    }
    return {};
}

Result<Rewind::Position*> Rewind::startFor(Millis time)
{
    if (!m_script) {
        Result<RunScript> script = m_load();
        if (!script) {
            return failure(script.error());
        }
        m_script = std::move(*script);
    }
    if (m_position && m_position->simulation.now() > time) {
        m_position.reset();
    }
    const auto checkpoint = m_checkpoints->upTo(time);
    if (checkpoint && (!m_position || m_position->simulation.now() < checkpoint->simulation.now())) {
        m_position = *checkpoint;
    } else if (!m_position) {
        m_position = Position{Simulation(m_script->scenario)};
    }
    return &*m_position;
}

Result<> Rewind::runOn(Position& position, Millis time, const Observers& observers, const std::function<bool()>& goesOn)
{
    Simulation& simulation = position.simulation;
    const Millis start = simulation.now();
    const auto runTo = [&](Millis end) -> Result<> {
        Millis stride{100};
        do {
            const auto before = CheckpointPace::Clock::now();
            simulation.runUntil(std::min(simulation.now() + stride, end), observers);
            const auto took = CheckpointPace::Clock::now() - before;
            stride = nextRewindStride(stride, took);
            m_pace.afterWork(took, [&] { m_checkpoints->keep(simulation, position.interventions); });
            const double done = static_cast<double>((simulation.now() - start).count());
            if (auto allowed = reportProgress(done / static_cast<double>((time - start).count() + 1)); !allowed) {
                return allowed;
            }
        } while (simulation.now() < end && !simulation.isFinished() && goesOn());
        return {};
    };
    const std::vector<std::string> interventions = m_reader.interventions();
    for (; position.interventions < interventions.size(); ++position.interventions) {
        const Result<TimedChange> timed = m_script->readChange(interventions[position.interventions]);
        if (timed && timed->at > time) {
            break;
        }
        if (auto reached = timed.and_then([&](const TimedChange& change) { return runTo(change.at); });
            !reached || !goesOn()) {
            return reached;
        }
        if (auto made = simulation.intervene(timed->change, observers); !made) {
            return made;
        }
    }
    return runTo(time);
}

Result<Rewind::Position*> Rewind::seek(Millis time)
{
    return startFor(time).and_then([&](Position* position) {
        return runOn(*position, time, {}, [] { return true; }).map([&] { return position; });
    });
}

void Rewind::noteDifference(Vantage& vantage)
{
    const Simulation& simulation = m_position->simulation;
    const ClusterState& recorded = m_reader.stateAt(simulation.now());
    if (simulation.now() <= m_reader.recorded().end && !recorded.queues.empty() &&
        recorded.queues.front().totals.allocated != simulation.totals().containersAllocated) {
        vantage.addNote({{.file = m_reader.path()},
                         phrase("Rewind", "This version decides otherwise than the one that recorded the run. "
                                          "The answer is for its own decisions.")});
    }
}

Result<Vantage> Rewind::at(Millis time)
{
    time = std::clamp(time, m_reader.recorded().start, m_reader.recorded().end);
    if (!isSimulated()) {
        return failure(observedFailure(m_reader));
    }
    return seek(time).map([this](const Position* position) {
        Vantage vantage(position->simulation);
        noteDifference(vantage);
        return vantage;
    });
}

Result<Vantage> Rewind::beforeRound(Millis time)
{
    if (!isSimulated()) {
        return failure(observedFailure(m_reader));
    }
    std::optional<Vantage> found;
    const auto keep = [&](const Engine& engine) {
        found.emplace(engine, Provenance::Simulated);
        return false;
    };
    return forEachRound({time, time}, keep).and_then([&]() -> Result<Vantage> {
        if (!found) {
            return failure({.file = m_reader.path()},
                           phrase("Rewind", "No preemption round runs at %1 ms.").arg(time.count()));
        }
        noteDifference(*found);
        return std::move(*found);
    });
}

Result<> Rewind::forEachRound(TimeRange range, const std::function<bool(const Engine&)>& visit)
{
    if (!isSimulated()) {
        return failure(observedFailure(m_reader));
    }
    bool wanted = true;
    const Observers observers{.beforeRound = [&](const Engine& engine) { wanted = wanted && visit(engine); }};
    return seek(std::max(range.start - Millis(1), Millis{})).and_then([&](Position* position) {
        return runOn(*position, std::min(range.end, m_reader.recorded().end), observers, [&] { return wanted; });
    });
}

} // namespace yarnscope
