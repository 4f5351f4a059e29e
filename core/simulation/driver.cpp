#include "core/simulation/driver.h"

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

void Driver::advance(Millis limit, Stop stop)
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

Result<> Driver::intervene(const Change& change)
{
    if (!m_run.started) {
        start();
    }
    if (m_run.ending == Ending::TimeUp || !m_run.engine.isConfigured()) {
        return failure({}, phrase("Simulation", "The run is over, so nothing can be changed."));
    }
    const auto* settings = std::get_if<change::Settings>(&change);
    const Result<> possible = settings != nullptr ? m_changes.tryOut(*settings) : Result<>();
    return possible.and_then([&] { return m_changes.make(change); }).map([this] {
        m_run.ring.skipTo(m_run.now + Millis(1));
        m_run.ending.reset();
        settle();
    });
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
        m_run.nextRound = ((m_run.now / *interval) + 1) * *interval;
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
