#pragma once

#include "core/observation/outlet.h"

#include <deque>
#include <map>

namespace yarnscope::observation {

/// Knows what the sources tell at each time, and so whether a figure comes from the containers or from Hadoop's samples
/// and counters. A figure never comes from both.
class SightBook {
public:
    explicit SightBook(Outlet& outlet) : m_outlet(outlet) {}

    void learn(const Fact& fact);
    /// From now on polls keep coming, so a sample stays true until the next.
    void goLive() { m_live = true; }

    /// Call it for every fact, before its own handler.
    void notice(const Fact& fact);
    void apply(const Fact& fact, const fact::Coverage& told);
    void apply(const fact::Gap& told);
    void apply(const Fact& fact, const fact::QueueUsage& told, QueueId queue);
    void apply(const Fact& fact, const fact::Counted& told, QueueId queue);
    void managerStarted();
    /// An event of its own has told of this, so Hadoop's counters must not tell it again.
    void credit(QueueId queue, Aspect allocationsOrKills);

    /// Opens a gap if the sources have ended and the next fact is a long way off.
    void waitFor(Millis next);
    /// Sends the sight if it has changed.
    void publish(bool capacityKnown);

    [[nodiscard]] bool hasLog() const { return m_logs > 0; }
    [[nodiscard]] bool demandTold() const { return m_demandTold; }
    /// Whether any source tells of it, at any time.
    [[nodiscard]] bool everTells(Aspect aspect) const { return m_everTold.has(aspect); }
    [[nodiscard]] bool everCovered() const { return m_coverageAhead; }
    [[nodiscard]] bool everInferred() const { return m_everInferred; }

private:
    [[nodiscard]] bool isCovered() const { return m_logs > 0 || m_timelines > 0; }
    void close(Witness witness);
    [[nodiscard]] bool tells(Aspect aspect) const;
    std::int64_t beyondCredit(const Fact& fact, QueueId queue, Aspect aspect, std::int64_t counted);

    Outlet& m_outlet;
    bool m_live = false;
    int m_logs = 0;
    int m_timelines = 0;
    bool m_fromManagerStart = false;
    std::optional<std::string> m_gap;
    bool m_gapIsOurs = false;
    /// Files that have ended count for a moment longer: another may take over, or a last reply follow.
    std::deque<std::pair<Millis, Witness>> m_closing;

    /// From facts that may still wait. Here a bit means told.
    Untold<Aspect> m_ahead;
    bool m_coverageAhead = false;
    bool m_samplesAhead = false;

    bool m_polled = false;
    bool m_counted = false;
    bool m_warningsCounted = false;
    bool m_reservedSampled = false;
    bool m_demandTold = false;
    std::map<QueueId, UsageSample> m_samples;
    std::map<std::pair<QueueId, Aspect>, std::deque<Millis>> m_credits;

    std::optional<Sight> m_sent;
    Untold<Aspect> m_everTold;
    bool m_everInferred = false;
};

} // namespace yarnscope::observation
