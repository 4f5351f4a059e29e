#include "core/recording/sharing/excerpt.h"

#include "core/recording/file/writer.h"
#include "core/recording/reader.h"
#include "core/recording/sharing/anonymiser.h"
#include "core/recording/sharing/prologue.h"

#include <deque>

namespace yarnscope {
namespace {

/// A recording's events in a range, after those that lead to its state at the start.
class Retelling : private EventSink {
public:
    using Listener = std::function<void(Millis, const Event&)>;

    Retelling(Reader& reader, TimeRange range, Listener listener)
        : m_reader(reader), m_range(range), m_listener(std::move(listener))
    {
    }

    void run()
    {
        const Millis before = m_range.start - Millis(1);
        const ClusterState& state = m_reader.stateAt(before);
        m_configuration = state.configurations;
        tellPrologue(state, m_reader.settings(m_configuration), before, *this);
        m_reader.forEachRound(m_range, [this](const RoundRecord& round) { m_rounds.push_back(round); });

        Database database(m_reader.path(), Database::Access::Read);
        database.execute("BEGIN");
        Statement sealed = database.prepare(
            "SELECT events FROM journal JOIN segments ON id = segment WHERE start_ms <= ?2 AND segment >= "
            "(SELECT ifnull(max(id), 0) FROM segments WHERE start_ms <= ?1) ORDER BY segment");
        for (sealed.with(before, m_range.end); sealed.next();) {
            tellJournal({sealed.take<std::string>()});
        }
        std::vector<std::string> open;
        Statement tail = database.prepare("SELECT events FROM journal_tail ORDER BY position");
        for (tail.with(); tail.next();) {
            open.push_back(tail.take<std::string>());
        }
        tellJournal(open);
    }

private:
    void accept(Millis at, const Event& event) override { m_listener(at, event); }

    /// Settings and whole tables are not in the journal.
    void tellJournal(const std::vector<std::string>& pieces)
    {
        JournalReader journal(pieces);
        while (const Event* stored = journal.next(m_range.end)) {
            if (journal.time() < m_range.start) {
                continue;
            }
            Event event = *stored;
            if (auto* configured = std::get_if<event::Configured>(&event)) {
                configured->properties = std::make_shared<const Properties>(m_reader.settings(++m_configuration));
            } else if (auto* round = std::get_if<event::RoundPlanned>(&event); round != nullptr && !m_rounds.empty()) {
                const RoundRecord& kept = m_rounds.front();
                *round = {kept.table ? kept.table : round->table, kept.source, kept.selected};
                m_rounds.pop_front();
            }
            m_listener(journal.time(), event);
        }
    }

    Reader& m_reader;
    TimeRange m_range;
    Listener m_listener;
    int m_configuration = 0;
    std::deque<RoundRecord> m_rounds;
};

Recorder::Options excerptOptions(const Reader& reader, bool anonymous)
{
    const RecordingInfo& info = reader.info();
    if (!anonymous) {
        return {.info = info, .sources = reader.sources(), .inputs = {reader.path()}};
    }
    return {.info = {.provenance = info.provenance, .hadoopVersion = anonymousVersion(info.hadoopVersion)},
            .inputs = {reader.path()}};
}

} // namespace

void writeExcerpt(Reader& reader, const Excerpt& excerpt, const std::string& path)
{
    Pseudonyms names;
    if (excerpt.anonymous) {
        // Free text in the range may name what lies outside it.
        Retelling(reader, reader.recorded(), [&](Millis, const Event& event) { anonymised(event, names); }).run();
    }
    Writer writer(path, excerptOptions(reader, excerpt.anonymous));
    Retelling(reader, excerpt.range, [&](Millis at, const Event& event) {
        writer.accept(at, excerpt.anonymous ? anonymised(event, names) : event);
    }).run();
    writer.advanceTo(excerpt.range.start);
    writer.advanceTo(excerpt.range.end);
    writer.hideBefore(excerpt.range.start);
    if (!excerpt.anonymous) {
        writer.setReport(reader.report());
        for (const std::string& change : reader.interventions()) {
            writer.noteIntervention(change);
        }
    }
    writer.finish();
}

} // namespace yarnscope
