#include "core/analysis/rounds/breakpoints.h"

#include "core/analysis/rewind.h"

namespace yarnscope {
namespace {

using BreakKind = Breakpoint::Kind;

std::optional<QueueId> queueWithPath(const ClusterState& state, const std::string& path)
{
    const auto found = std::ranges::find(state.queues, path, &QueueRecord::path);
    return found == state.queues.end() ? std::nullopt : std::optional(found->id);
}

bool setsOff(const Breakpoint& breakpoint, const ClusterState& state, const ContainerRecord& container, bool killed)
{
    const std::string& path = state.queues[indexOf(container.queue)].path;
    switch (breakpoint.kind) {
    case BreakKind::Victims:
        return true;
    case BreakKind::QueueLoses:
        return killed && (path == breakpoint.queue || path.starts_with(breakpoint.queue + '.'));
    case BreakKind::ApplicationLoses:
        return killed && container.id.application == breakpoint.application;
    case BreakKind::MasterChosen:
        return container.master;
    default:
        return false;
    }
}

bool isStarvedNow(const ClusterState& state, QueueId id)
{
    if (indexOf(id) >= state.queues.size()) {
        return false;
    }
    const QueueRecord& queue = state.queues[indexOf(id)];
    return queue.share.guaranteed && std::max(queue.pending.memoryMiB(), queue.requested.memoryMiB()) > 0 &&
           queue.used.memoryMiB() < queue.share.guaranteed->memoryMiB();
}

/// The spells in which the queue was starved and that may have lasted `least`. Series find them, and states then give
/// their starts to the millisecond. One that still lasts ends after the recording.
std::vector<TimeRange> spellsOfStarving(Reader& reader, QueueId queue, Millis least)
{
    const TimeRange whole{reader.recorded().start, reader.recorded().end + Millis(1)};
    const auto columns = std::clamp<std::int64_t>(8 * whole.length() / std::max(least, Millis(1)), 2'000, 50'000);
    const SeriesSet set = reader.series({.range = whole, .pixels = static_cast<int>(columns), .queues = {queue}});
    const QueueSeries& series = queue == rootQueue || set.queues.empty() ? set.cluster : set.queues.front();
    const auto starvedThroughout = [&](std::size_t column) {
        return (series.of(Amount::Pending)[column].min > 0 || series.of(Amount::Estimated)[column].min > 0) &&
               series.of(Amount::Used)[column].max < series.of(Amount::Guaranteed)[column].min;
    };
    // The first millisecond of the column at which the queue is, or is not, starved; or the column's end.
    const auto turnIn = [&](std::size_t column, bool starved) {
        Millis low = std::max(set.timeOf(column), whole.start);
        Millis high = std::min(set.timeOf(column + 1), whole.end);
        while (low < high) {
            const Millis middle = low + (high - low) / 2;
            if (isStarvedNow(reader.stateAt(middle), queue) == starved) {
                high = middle;
            } else {
                low = middle + Millis(1);
            }
        }
        return low;
    };
    std::vector<TimeRange> spells;
    for (std::size_t first = 0; first < set.columns; ++first) {
        std::size_t end = first;
        while (end < set.columns && starvedThroughout(end)) {
            ++end;
        }
        const bool lasts = end + 1 >= set.columns && isStarvedNow(reader.head(), queue);
        if (lasts && end == first) {
            end = first = set.columns;
        }
        if (lasts || (end > first && set.timeOf(end + 2) - set.timeOf(first) >= least)) {
            spells.push_back({first == 0 ? whole.start : turnIn(first - 1, true),
                              end >= set.columns ? whole.end : turnIn(end, false)});
        }
        first = lasts ? set.columns : end;
    }
    return spells;
}

/// Follows a run that is not being recorded.
class BreakpointWatch : public EventSink {
public:
    BreakpointWatch(Reader& reader, const std::vector<Breakpoint>& breakpoints)
        : m_breakpoints(breakpoints),
          m_tracker(reader.head()),
          m_from(reader.recorded().end),
          m_now(m_from),
          m_starvedSince(breakpoints.size())
    {
        for (std::size_t index = 0; index < breakpoints.size(); ++index) {
            const auto queue = queueWithPath(reader.head(), breakpoints[index].queue);
            if (breakpoints[index].kind == BreakKind::Starved && queue && isStarvedNow(reader.head(), *queue)) {
                const std::vector<TimeRange> spells = spellsOfStarving(reader, *queue, breakpoints[index].time);
                m_starvedSince[index] = spells.empty() ? m_from : spells.back().start;
            }
        }
    }

    [[nodiscard]] const std::optional<BreakpointHit>& hit() const { return m_hit; }

    void accept(Millis at, const Event& event) override
    {
        passTo(at);
        const ClusterState& state = m_tracker.state();
        const std::vector<ContainerRecord>& ended = m_tracker.apply(at, event).endedContainers;
        if (const auto* warned = std::get_if<event::Warned>(&event);
            warned && state.containers.contains(warned->container)) {
            noteBlow(state.containers.at(warned->container), false);
        }
        for (const ContainerRecord& container : ended) {
            if (container.wasPreempted()) {
                noteBlow(container, true);
            }
        }
    }

    /// Nothing happens between the last event and `time`.
    void passTo(Millis time)
    {
        for (std::size_t index = 0; time > m_now && index < m_breakpoints.size(); ++index) {
            const Breakpoint& breakpoint = m_breakpoints[index];
            std::optional<Millis> due;
            if (breakpoint.kind == BreakKind::Time) {
                due = breakpoint.time;
            } else if (breakpoint.kind == BreakKind::Starved) {
                const auto queue = queueWithPath(m_tracker.state(), breakpoint.queue);
                std::optional<Millis>& since = m_starvedSince[index];
                since = queue && isStarvedNow(m_tracker.state(), *queue) ? std::optional(since.value_or(m_now))
                                                                         : std::nullopt;
                due = since ? std::optional(*since + breakpoint.time) : since;
            }
            if (due > m_from && due < time) {
                note({.time = *due, .breakpoint = index});
            }
        }
        m_now = std::max(m_now, time);
    }

private:
    void noteBlow(const ContainerRecord& container, bool killed)
    {
        for (std::size_t index = 0; index < m_breakpoints.size(); ++index) {
            if (setsOff(m_breakpoints[index], m_tracker.state(), container, killed)) {
                note({m_now, index, container.id});
            }
        }
    }

    void note(const BreakpointHit& hit)
    {
        if (m_breakpoints[hit.breakpoint].enabled &&
            (!m_hit || hit.time < m_hit->time || (hit.time == m_hit->time && hit.breakpoint > m_hit->breakpoint))) {
            m_hit = hit;
        }
    }

    const std::vector<Breakpoint>& m_breakpoints;
    StateTracker m_tracker;
    Millis m_from;
    Millis m_now;
    std::vector<std::optional<Millis>> m_starvedSince;
    std::optional<BreakpointHit> m_hit;
};

} // namespace

std::vector<BreakpointHit> findHits(Reader& reader, const RoundList& list, const std::vector<Breakpoint>& breakpoints)
{
    std::vector<BreakpointHit> hits;
    for (std::size_t index = 0; index < breakpoints.size(); ++index) {
        const Breakpoint& breakpoint = breakpoints[index];
        const auto queue = queueWithPath(reader.head(), breakpoint.queue);
        if (breakpoint.kind == BreakKind::Time && breakpoint.time <= list.recorded.end) {
            hits.push_back({.time = std::max(breakpoint.time, list.recorded.start), .breakpoint = index});
        } else if (breakpoint.kind == BreakKind::Starved && queue) {
            for (const TimeRange& spell : spellsOfStarving(reader, *queue, breakpoint.time)) {
                if (spell.length() > breakpoint.time) {
                    hits.push_back({.time = spell.start + breakpoint.time, .breakpoint = index});
                }
            }
        }
        std::optional<std::size_t> lastRound;
        for (const Blow& blow : list.blows) {
            if (blow.round != lastRound && setsOff(breakpoint, reader.head(), *blow.container, blow.killed)) {
                hits.push_back({blow.time, index, blow.container->id});
                lastRound = blow.round;
            }
        }
    }
    std::ranges::stable_sort(hits, {}, &BreakpointHit::time);
    return hits;
}

std::optional<BreakpointHit> nextHit(const std::vector<BreakpointHit>& hits, const std::vector<Breakpoint>& breakpoints,
                                     Millis from, Direction direction)
{
    std::optional<BreakpointHit> nearest;
    for (const BreakpointHit& hit : hits) {
        if (!breakpoints[hit.breakpoint].enabled) {
            continue;
        }
        // Of two at one time, the later breakpoint wins: the first is usually the most general.
        if (direction == Direction::Forward ? hit.time > from && (!nearest || hit.time == nearest->time)
                                            : hit.time < from) {
            nearest = hit;
        }
    }
    return nearest;
}

Result<std::optional<BreakpointHit>> lookAhead(Rewind& rewind, const std::vector<Breakpoint>& breakpoints)
{
    using Found = Result<std::optional<BreakpointHit>>;
    return rewind.at(rewind.reader().recorded().end).and_then([&](Vantage vantage) -> Found {
        const Simulation* simulation = vantage.simulation();
        const Millis limit = simulation ? simulation->scenario().until.value_or(Millis::max()) : vantage.now();
        BreakpointWatch watch(rewind.reader(), breakpoints);
        while (!watch.hit() && vantage.now() < limit && !simulation->isFinished()) {
            vantage.runUntil(std::min(vantage.now() + Millis(1000), limit), {.events = &watch, .samples = true});
            watch.passTo(vantage.now() + Millis(1));
            if (const Result<> allowed = rewind.reportProgress(simulation->progress()); !allowed) {
                return failure(allowed.error());
            }
        }
        return watch.hit();
    });
}

} // namespace yarnscope
