#include "core/simulation/driver.h"

#include "core/scheduler/cluster.h"

namespace yarnscope::simulated {

void Driver::start()
{
    m_run.started = true;
    if (const auto started = m_changes.startCluster(); !started) {
        m_run.notices.add(started.error());
        m_run.ending = Ending::Stalled;
        return;
    }
    m_run.ring.skipTo(Millis(0));
    tick(Millis(0));
}

void Driver::takeOver(const std::vector<OngoingApplication>& ongoing, const Rhythm& rhythm)
{
    const scheduler::Cluster& cluster = m_run.engine.cluster();
    m_run.started = true;
    m_run.now = m_run.lastInput = cluster.now;
    m_run.someRound = rhythm.round;
    m_run.newsIsLate = rhythm.newsIsLate;
    for (const command::AddPartition& partition : m_run.scenario->partitions) {
        m_run.partitions.insert(partition.name);
    }
    for (const NodeSpec& spec : m_run.scenario->nodes) {
        const NodeId node = m_run.nodes.join(spec).node;
        const auto beat = rhythm.heartbeats.find(spec.name);
        const Millis interval = m_run.timers.nodeHeartbeat;
        m_run.ring.add(node,
                       beat == rhythm.heartbeats.end()
                           ? m_run.nodes.heartbeatPosition(node)
                           : ((beat->second % interval) + std::chrono::duration<double, std::milli>(0.5)) / interval);
    }
    m_run.ring.skipTo(m_run.now + Millis(1));
    for (std::size_t index = 0; index < cluster.queues.size(); ++index) {
        m_run.tally.add(m_run.now, event::QueueAdded{static_cast<QueueId>(index), cluster.queues[index].path()});
    }
    for (const OngoingApplication& application : ongoing) {
        m_run.lastId = std::max(m_run.lastId, application.id);
        if (const auto slot = cluster.find(application.id)) {
            ++m_run.submitted;
            m_run.tally.add(application.master ? m_run.now : application.rest.submitAt,
                            event::Accepted{application.id, cluster[*slot].queue});
            Master master(application.id, application.rest.name,
                          std::make_shared<const ApplicationSpec>(application.rest),
                          Dice(m_run.scenario->seed).of(application.rest.name));
            master.resume(application, m_link.surroundings());
            m_run.masters.add(application.id, std::move(master));
        }
    }
    settle();
}

void Driver::advance(Millis limit, Stop stop)
{
    const std::int64_t decisions = m_run.digest.decisionCount();
    const auto hasDecided = [&] { return stop == Stop::AtFirstDecision && m_run.digest.decisionCount() != decisions; };
    for (auto& later = m_run.interventions; !later.empty() && later.front().at <= std::min(limit, m_run.until);) {
        advanceUndisturbed(later.front().at, stop);
        if (hasDecided()) {
            return;
        }
        m_run.now = std::max(m_run.now, later.front().at);
        if (const Result<> made = intervene(later.front().change); !made) {
            m_run.notices.add(made.error());
        }
        later.pop_front();
    }
    if (!hasDecided()) {
        advanceUndisturbed(limit, stop);
    }
    if (m_run.ending && !m_run.interventions.empty() && !hasDecided()) {
        m_run.now = std::max(m_run.now, std::min(limit, m_run.until));
    }
}

void Driver::advanceUndisturbed(Millis limit, Stop stop)
{
    const std::int64_t decisions = m_run.digest.decisionCount();
    limit = std::min(limit, m_run.until);
    if (!m_run.started) {
        start();
    }
    while (!m_run.ending) {
        if (stop == Stop::AtFirstDecision && m_run.digest.decisionCount() != decisions) {
            return;
        }
        const Millis next = nextTickTime();
        if (next > limit) {
            m_run.now = std::max(m_run.now, limit);
            m_run.ring.skipTo(m_run.now + Millis(1));
            if (m_run.now >= m_run.until) {
                m_run.ending = Ending::TimeUp;
            }
            return;
        }
        tick(next);
    }
}

Result<> Driver::intervene(const Change& change, Refusal refusal)
{
    if (!m_run.started) {
        start();
    }
    if (m_run.ending == Ending::TimeUp || !m_run.engine.isConfigured()) {
        return failure({}, phrase("Simulation", "The run is over, so nothing can be changed."));
    }
    const auto* settings = std::get_if<change::Settings>(&change);
    const Result<> possible =
        settings != nullptr && refusal == Refusal::LeavesNoTrace ? m_changes.tryOut(*settings) : Result<>();
    return possible.and_then([&] { return m_changes.make(change); }).map([this] { goOn(); });
}

Result<> Driver::restartWith(const change::Settings& settings)
{
    return m_changes.restartWith(settings).map([this] {
        if (m_run.started) {
            goOn();
        }
    });
}

void Driver::goOn()
{
    m_run.ring.skipTo(m_run.now + Millis(1));
    m_run.ending.reset();
    settle();
}

Millis Driver::nextInputTime() const
{
    const auto& changes = m_run.scenario->changes;
    return std::min(m_run.arrivals.nextTime(),
                    m_run.nextChange < changes.size() ? changes[m_run.nextChange].at : never);
}

Millis Driver::nextTickTime() const
{
    return std::min({nextInputTime(), m_run.agenda.nextTime(), m_run.nextRound, m_run.nextStallCheck,
                     m_link.isQuiet() ? never : m_run.ring.nextTime()});
}

void Driver::tick(Millis time)
{
    m_run.now = time;
    if (m_run.ring.nextTime() < time) {
        m_run.ring.skipTo(time);
    }
    m_lookahead.update(m_run);
    if (nextInputTime() == time) {
        takeInputs();
    }
    while (m_run.agenda.nextTime() <= time) {
        m_run.masters.perform(m_run.agenda.take(), m_link.surroundings());
    }
    while (m_run.ring.nextTime() == time) {
        m_link.heartbeat(m_run.ring.take());
    }
    if (m_run.nextRound == time) {
        m_run.nextRound = never;
        m_link.runRound();
    }
    settle();
}

void Driver::takeInputs()
{
    const auto& changes = m_run.scenario->changes;
    for (; m_run.nextChange < changes.size() && changes[m_run.nextChange].at == m_run.now; ++m_run.nextChange) {
        const TimedChange& timed = changes[m_run.nextChange];
        if (auto made = m_changes.make(timed.change); !made) {
            Error& error = made.error();
            m_run.notices.add({error.origin.file.empty() ? timed.origin : error.origin, std::move(error.text)});
        }
        m_run.ring.skipTo(m_run.now);
    }
    while (m_run.arrivals.nextTime() == m_run.now) {
        m_changes.submit(m_run.arrivals.take());
        m_run.masters.removeEnded();
    }
}

void Driver::settle()
{
    m_run.masters.removeEnded();
    m_link.publishSamples();
    const bool idle = m_run.masters.count() == 0;
    // An empty cluster has nothing to preempt, so rounds pause after the one that is already due.
    if (const auto interval = m_run.timers.monitoring; interval && m_run.nextRound == never && !idle) {
        const Millis offset = m_run.someRound % *interval;
        m_run.nextRound = ((m_run.now + *interval - offset) / *interval * *interval) + offset;
    }
    if (nextInputTime() != never) {
        return;
    }
    if (idle) {
        m_run.ending = Ending::Done;
    } else if (m_run.lastInput == m_run.now || m_run.nextStallCheck == never) {
        m_run.nextStallCheck = m_run.now + patience();
        m_run.decisionsAtStallCheck = -1;
    } else if (m_run.nextStallCheck == m_run.now) {
        checkForStall();
    }
}

Millis Driver::patience() const
{
    // A locality delay can take as many chances as there are nodes, and only one node may be giving them (A36).
    constexpr std::int64_t spareHeartbeats = 30;
    const Timers& timers = m_run.timers;
    return (timers.nodeHeartbeat * (static_cast<std::int64_t>(m_run.ring.size()) + spareHeartbeats)) +
           timers.preemptionDelay + timers.recoveryWait;
}

void Driver::checkForStall()
{
    // An undisturbed task would have ended several times over, so preemption is killing each before it can.
    constexpr int tries = 5;
    const Millis sinceProgress = m_run.now - std::max(m_run.lastInput, m_run.masters.lastProgress());
    const bool goesInCircles = sinceProgress > tries * (patience() + m_run.agenda.longestWait());
    const bool standsStill = m_run.decisionsAtStallCheck == m_run.digest.decisionCount() && !m_run.masters.isAnyBusy();
    if (goesInCircles || standsStill) {
        m_run.ending = Ending::Stalled;
    }
    m_run.nextStallCheck = m_run.now + patience();
    m_run.decisionsAtStallCheck = m_run.digest.decisionCount();
}

} // namespace yarnscope::simulated
