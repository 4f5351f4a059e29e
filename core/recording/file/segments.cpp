#include "core/recording/file/segments.h"

#include "core/recording/file/container_rows.h"
#include "core/recording/file/keyframe.h"
#include "core/recording/storage/storage_failure.h"

namespace yarnscope {

namespace {

/// Whether there were any more events.
bool takeBatch(JournalReader& journal, Millis until, std::vector<TimedEvent>& batch)
{
    batch.clear();
    while (batch.size() < StateTracker::preparedEvents) {
        const Event* event = journal.next(until);
        if (!event) {
            break;
        }
        batch.emplace_back(journal.time(), *event);
    }
    return !batch.empty();
}

/// Whatever an earlier state names is looked up in the latest.
void requireCoveredBy(const ClusterState& head, const ClusterState& past)
{
    requireIntact(past.queues.size() <= head.queues.size() && past.nodes.size() <= head.nodes.size() &&
                  past.partitions.size() <= head.partitions.size() && past.applicationsSeen <= head.applicationsSeen);
}

} // namespace

void Segments::Replay::advance(Millis until, SeriesBuilder* series,
                               const std::function<void(const ContainerRecord&)>& onEnd)
{
    std::vector<TimedEvent> batch;
    while (takeBatch(journal, until, batch)) {
        tracker.prepareFor(batch);
        for (const auto& [at, event] : batch) {
            if (series && at != time) {
                series->sample(tracker.state(), time);
            }
            time = at;
            const StateTracker::Effects& effects = tracker.apply(time, event);
            if (series) {
                series->touch(effects.touchedQueues);
            }
            if (onEnd) {
                std::ranges::for_each(effects.endedContainers, std::cref(onEnd));
            }
        }
    }
    if (series) {
        series->sample(tracker.state(), time);
    }
}

ClusterState Segments::keyframeOf(std::int64_t segment, ClusterState spare) const
{
    Statement keyframe = m_database.prepare("SELECT keyframe FROM segments WHERE id = ?");
    requireIntact(keyframe.with(segment).next());
    return decodeKeyframe(keyframe.take<std::string>(), std::move(spare));
}

void Segments::startAt(std::int64_t segment)
{
    requireIntact(segment >= 0 && segment <= INT32_MAX);
    const ClusterState state = keyframeOf(segment);
    m_first = segment;
    m_firstNewcomer = state.applicationsSeen;
    m_survivors.clear();
    for (const auto& [id, application] : state.applications) {
        m_survivors.push_back(application.ordinal);
    }
    std::ranges::sort(m_survivors);
    m_starts.clear();
    m_rowsBefore.clear();
    m_head.reset();
    m_past.reset();
}

std::uint32_t Segments::placeAmongSurvivors(std::uint32_t storedOrdinal) const
{
    const auto found = std::ranges::lower_bound(m_survivors, storedOrdinal);
    requireIntact(found != m_survivors.end() && *found == storedOrdinal);
    return static_cast<std::uint32_t>(found - m_survivors.begin());
}

Segments::Replay Segments::load(std::int64_t segment, ClusterState spare) const
{
    ClusterState state = keyframeOf(segment, std::move(spare));
    if (m_firstNewcomer > 0) {
        state.applicationsSeen = renumbered(state.applicationsSeen);
        for (auto& [id, application] : state.applications) {
            application.ordinal = renumbered(application.ordinal);
        }
        for (auto& [id, container] : state.containers) {
            container.application = renumbered(container.application);
        }
    }
    Replay replay{.segment = segment, .tracker = StateTracker(std::move(state))};
    if (segment < open()) {
        Statement journal = m_database.prepare("SELECT events FROM journal WHERE segment = ?");
        requireIntact(journal.with(segment).next());
        replay.journal.append(journal.take<std::string>());
    } else if (m_head && m_head->segment == segment) {
        replay.journal = JournalReader(m_head->journal.pieces());
    }
    return replay;
}

void Segments::reload(std::optional<Replay>& replay, std::int64_t segment) const
{
    ClusterState spare = replay ? std::move(replay->tracker).takeState() : ClusterState{};
    replay.reset();
    replay = load(segment, std::move(spare));
}

void Segments::refresh()
{
    Statement added = m_database.prepare("SELECT id, start_ms, container_rows FROM segments WHERE id >= ? ORDER BY id");
    for (added.with(open() + 1); added.next();) {
        requireIntact(added.take<std::int64_t>() == open() + 1);
        // The very first segment begins before all time.
        const auto start = added.take<std::int64_t>();
        m_starts.push_back(start == Millis::min().count() ? Millis::min() : checkedTime(start));
        const auto rows = added.take<std::int64_t>();
        requireIntact(rows >= (m_rowsBefore.empty() ? 0 : m_rowsBefore.back()) && rows <= INT64_MAX / 2);
        m_rowsBefore.push_back(rows);
        requireIntact(m_starts.size() == 1 || m_starts.back() >= *std::prev(m_starts.end(), 2));
    }
    requireIntact(!m_starts.empty());
    if (m_past && m_head && m_past->segment == m_head->segment) {
        m_past.reset();
    }
    if (!m_head || m_head->segment != open()) {
        reload(m_head, open());
        m_headSeries.emplace(head(), replayedResolutionFor(head().queues.size()));
        m_headSpans = {};
        m_lastRow = rowsBefore(open());
    }
    JournalReader& journal = m_head->journal;
    Statement tail =
        m_database.prepare("SELECT position, events FROM journal_tail WHERE position >= ? ORDER BY position");
    for (tail.with(journal.pieces().size()); tail.next();) {
        requireIntact(tail.take<std::size_t>() == journal.pieces().size());
        journal.append(tail.take<std::string>());
    }
    m_head->advance(Millis::max(), &*m_headSeries, [this](const ContainerRecord& ended) {
        m_headSpans.add(ended, Millis{});
        m_lastRow += needsRow(ended) ? 1 : 0;
    });
}

std::int64_t Segments::at(Millis time) const
{
    return m_first + std::max<std::int64_t>(std::ranges::upper_bound(m_starts, time) - m_starts.begin() - 1, 0);
}

const ClusterState& Segments::stateAt(Millis time)
{
    const std::int64_t segment = at(time);
    if (segment == open() && time >= m_head->time) {
        return head();
    }
    // A replay that fails has lost events, so it is not kept.
    std::optional<Replay> past = std::exchange(m_past, std::nullopt);
    if (!past || past->segment != segment || past->time > time) {
        reload(past, segment);
    }
    past->advance(time, nullptr);
    requireCoveredBy(head(), past->tracker.state());
    m_past = std::move(past);
    return m_past->tracker.state();
}

std::optional<ContainerRecord> Segments::replayUntilEnd(const ContainerId& id, Millis end) const
{
    std::optional<ContainerRecord> found;
    // The last segment of a closed recording is empty, and begins with the last millisecond of the one before.
    for (std::int64_t segment = at(end); !found && segment >= at(end - Millis(1)); --segment) {
        Replay replay = load(segment);
        replay.advance(end, nullptr, [&](const ContainerRecord& ended) {
            if (ended.id == id && ended.finished == end) {
                found = ended;
            }
        });
        requireCoveredBy(head(), replay.tracker.state());
    }
    return found;
}

SeriesChunk Segments::exactSeries(std::int64_t sealed) const
{
    Replay replay = load(sealed);
    SeriesBuilder series(replay.tracker.state(), replayedResolutionFor(head().queues.size()));
    replay.advance(Millis::max(), &series);
    return series.chunk();
}

} // namespace yarnscope
