#include "core/analysis/rewind.h"

#include "core/analysis/reconstruction/reconstruct.h"

namespace yarnscope {
namespace {

std::int64_t warningsAndKillsIn(const ClusterState& state)
{
    return state.queues.empty() ? 0 : state.queues.front().totals.warned + state.queues.front().totals.killed;
}

} // namespace

Rewind::Rewind(Reader& reader, std::function<Result<RunScript>()> load, std::shared_ptr<Checkpoints> checkpoints)
    : m_reader(reader),
      m_load(std::move(load)),
      m_checkpoints(checkpoints ? std::move(checkpoints) : std::make_shared<Checkpoints>()),
      m_strider(m_checkpoints)
{
}

Result<> Rewind::reportProgress(double fraction) const
{
    if (m_progress && !m_progress(fraction)) {
        return failure({}, phrase("Rewind", "Cancelled."));
    }
    return {};
}

Result<> Rewind::readScript()
{
    if (!m_script) {
        Result<RunScript> script = m_load();
        if (!script) {
            return failure(script.error());
        }
        m_script = std::move(*script);
    }
    const std::vector<std::string> texts = m_reader.interventions();
    while (m_changes.size() < texts.size()) {
        Result<TimedChange> timed = m_script->readChange(texts[m_changes.size()]);
        if (!timed) {
            return failure(timed.error());
        }
        m_changes.push_back(std::move(*timed));
    }
    return {};
}

Result<Rewind::Position*> Rewind::startFor(Millis time)
{
    if (auto read = readScript(); !read) {
        return failure(read.error());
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

Millis Rewind::startOfRerun(Millis time) const
{
    const auto checkpoint = m_checkpoints->upTo(time);
    const Millis start = checkpoint ? checkpoint->simulation.now() : Millis{};
    return m_position && m_position->simulation.now() <= time ? std::max(start, m_position->simulation.now()) : start;
}

Result<> Rewind::runOn(Position& position, Millis time, const Observers& observers, const std::function<bool()>& goesOn)
{
    Simulation& simulation = position.simulation;
    const Millis start = simulation.now();
    const auto hasChangeUpTo = [&](Millis end) {
        return position.interventions < m_changes.size() && m_changes[position.interventions].at <= end;
    };
    do {
        // Only those of this stride, since a fix is tried on a future without the user's later changes.
        while (hasChangeUpTo(m_strider.nextEnd(simulation, time))) {
            simulation.interveneLater(m_changes[position.interventions++]);
        }
        m_strider.stride(simulation, m_strider.nextEnd(simulation, time), observers, position.interventions);
        const auto done = static_cast<double>((simulation.now() - start).count());
        if (auto allowed = reportProgress(done / static_cast<double>((time - start).count() + 1)); !allowed) {
            return allowed;
        }
    } while ((hasChangeUpTo(time) || (simulation.now() < time && !simulation.isFinished())) && goesOn());
    return {};
}

Result<Rewind::Position*> Rewind::seek(Millis time)
{
    return startFor(time).and_then([&](Position* position) {
        return runOn(*position, time, {}, [] { return true; }).map([&] { return position; });
    });
}

std::vector<Notice> Rewind::notesOnRerun()
{
    const Simulation& simulation = m_position->simulation;
    const ClusterState& recorded = m_reader.stateAt(simulation.now());
    // An excerpt does not count what ended before it.
    if (m_reader.recorded().start == Millis{} && simulation.now() <= m_reader.recorded().end &&
        !recorded.queues.empty() &&
        recorded.queues.front().totals.allocated != simulation.totals().containersAllocated) {
        return {{{.file = m_reader.path()},
                 phrase("Rewind", "This version decides otherwise than the one that recorded the run. "
                                  "The answer is for its own decisions.")}};
    }
    return {};
}

Vantage Rewind::withNotes(Vantage rerun)
{
    for (Notice& note : notesOnRerun()) {
        rerun.addNote(std::move(note));
    }
    return rerun;
}

std::optional<Vantage> Rewind::standIn(Millis time, Millis stateTime)
{
    if (!m_isTooFar || !m_isTooFar(time)) {
        return std::nullopt;
    }
    ObservedMoment moment = observedAt(stateTime);
    moment.time = time;
    Result<Vantage> vantage = reconstruct(std::move(moment));
    if (!vantage) {
        return std::nullopt;
    }
    vantage->addNote({.text = phrase("Rewind", "The simulation is still being run again up to this moment. The exact "
                                               "answer follows by itself.")});
    return std::move(*vantage);
}

Millis Rewind::startOfBurst(Millis time)
{
    Millis start = std::max(time - longestBurst, m_reader.recorded().start);
    const std::int64_t before = warningsAndKillsIn(m_reader.stateAt(start));
    while (start < time && warningsAndKillsIn(m_reader.stateAt(start)) == before) {
        ++start;
    }
    return start;
}

ObservedMoment Rewind::observedAt(Millis time)
{
    const ClusterState& state = m_reader.stateAt(std::max(time, m_reader.recorded().start));
    return {.state = state,
            .settings = m_reader.settings(state.configurations),
            .rules = m_reader.info().hadoopVersion,
            .time = time,
            .preempts = m_reader.head().rounds > 0 || warningsAndKillsIn(m_reader.head()) > 0};
}

Result<Simulation> Rewind::resumeAt(Millis time)
{
    const Result<Position*> position = seek(std::clamp(time, Millis{}, m_reader.recorded().end));
    if (!position) {
        return failure(position.error());
    }
    const bool fresh = time <= Millis{};
    Simulation simulation = fresh ? Simulation(m_script->scenario) : (*position)->simulation;
    for (std::size_t index = fresh ? 0 : (*position)->interventions; index < m_changes.size(); ++index) {
        simulation.interveneLater(m_changes[index]);
    }
    return simulation;
}

Result<> Rewind::layCheckpoints()
{
    return seek(m_reader.recorded().end).map([this](const Position* position) {
        m_checkpoints->keep(position->simulation, position->interventions);
    });
}

Result<Vantage> Rewind::at(Millis time)
{
    time = std::clamp(time, m_reader.recorded().start, m_reader.recorded().end);
    if (!isSimulated()) {
        return reconstruct(observedAt(time));
    }
    if (std::optional<Vantage> vantage = standIn(time, time)) {
        return std::move(*vantage);
    }
    return seek(time).map([this](const Position* position) { return withNotes(Vantage(position->simulation)); });
}

Result<Vantage> Rewind::beforeRound(Millis time)
{
    if (!isSimulated()) {
        ObservedMoment moment = observedAt(startOfBurst(time) - Millis(1));
        moment.time = time;
        m_reader.forEachRound({time - longestBurst, time},
                              [&](const RoundRecord& round) { moment.loggedRound = round.table; });
        return reconstruct(std::move(moment));
    }
    std::optional<Vantage> found = standIn(time, time - Millis(1));
    if (found) {
        return std::move(*found);
    }
    const auto keep = [&](const Engine& engine) {
        found.emplace(engine, Provenance::Simulated);
        return false;
    };
    return forEachRound({time, time}, keep).and_then([&]() -> Result<Vantage> {
        if (!found) {
            return failure({.file = m_reader.path()},
                           phrase("Rewind", "No preemption round runs at %1 ms.").arg(time.count()));
        }
        return withNotes(std::move(*found));
    });
}

Result<> Rewind::forEachRound(TimeRange range, const std::function<bool(const Engine&)>& visit)
{
    if (!isSimulated()) {
        std::vector<Millis> times;
        m_reader.forEachRound(range, [&](const RoundRecord& round) { times.push_back(round.time); });
        for (std::size_t index = 0; index < times.size(); ++index) {
            const Result<Vantage> before =
                reportProgress(static_cast<double>(index) / static_cast<double>(times.size())).and_then([&] {
                    return beforeRound(times[index]);
                });
            if (!before) {
                return failure(before.error());
            }
            if (!visit(before->engine())) {
                break;
            }
        }
        return {};
    }
    bool wanted = true;
    const Observers observers{.beforeRound = [&](const Engine& engine) { wanted = wanted && visit(engine); }};
    return seek(std::max(range.start - Millis(1), Millis{})).and_then([&](Position* position) {
        return runOn(*position, std::min(range.end, m_reader.recorded().end), observers, [&] { return wanted; });
    });
}

} // namespace yarnscope
