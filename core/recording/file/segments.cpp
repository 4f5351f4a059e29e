#include "core/recording/file/segments.h"

#include "core/recording/file/keyframe.h"
#include "core/recording/file/storage_failure.h"

namespace yarnscope {

void Segments::Replay::advance(Millis until, SeriesBuilder* series)
{
    while (const Event* event = journal.next(until)) {
        if (series && journal.time() != time) {
            series->sample(tracker.state(), time);
        }
        time = journal.time();
        const StateTracker::Effects& effects = tracker.apply(time, *event);
        if (series) {
            series->touch(effects.touchedQueues);
        }
    }
    if (series) {
        series->sample(tracker.state(), time);
    }
}

Segments::Replay Segments::load(std::int64_t segment) const
{
    Statement keyframe = m_database.prepare("SELECT keyframe FROM segments WHERE id = ?");
    requireIntact(keyframe.with(segment).next());
    Replay replay{.segment = segment, .tracker = StateTracker(decodeKeyframe(keyframe.take<std::string>()))};
    if (segment < open()) {
        Statement journal = m_database.prepare("SELECT events FROM journal WHERE segment = ?");
        requireIntact(journal.with(segment).next());
        replay.journal.append(decompressed(journal.take<std::string>()));
    } else if (m_head && m_head->segment == segment) {
        replay.journal.append(m_head->journal.bytes());
    }
    return replay;
}

void Segments::refresh()
{
    Statement added = m_database.prepare("SELECT id, start_ms FROM segments WHERE id >= ? ORDER BY id");
    for (added.with(m_starts.size()); added.next();) {
        requireIntact(added.take<std::size_t>() == m_starts.size());
        m_starts.push_back(added.take<Millis>());
    }
    if (m_past && m_past->segment == m_head->segment) {
        m_past.reset();
    }
    if (!m_head || m_head->segment != open()) {
        m_head = load(open());
        m_headSeries.emplace(head(), Millis(1));
    }
    JournalReader& journal = m_head->journal;
    Statement tail =
        m_database.prepare("SELECT position, events FROM journal_tail WHERE position >= ? ORDER BY position");
    for (tail.with(journal.bytes().size()); tail.next();) {
        requireIntact(tail.take<std::size_t>() == journal.bytes().size());
        journal.append(tail.take<std::string>());
    }
    m_head->advance(Millis::max(), &*m_headSeries);
}

std::int64_t Segments::at(Millis time) const
{
    return std::max<std::int64_t>(std::ranges::upper_bound(m_starts, time) - m_starts.begin() - 1, 0);
}

const ClusterState& Segments::stateAt(Millis time)
{
    const std::int64_t segment = at(time);
    if (segment == open() && time >= m_head->time) {
        return head();
    }
    if (!m_past || m_past->segment != segment || m_past->time > time) {
        m_past = load(segment);
    }
    m_past->advance(time, nullptr);
    return m_past->tracker.state();
}

SeriesChunk Segments::exactSeries(std::int64_t sealed) const
{
    Replay replay = load(sealed);
    SeriesBuilder series(replay.tracker.state(), Millis(1));
    replay.advance(Millis::max(), &series);
    return series.chunk();
}

} // namespace yarnscope
