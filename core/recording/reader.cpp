#include "core/recording/reader.h"

#include "core/recording/file/pending_file.h"
#include "core/recording/file/report_tables.h"
#include "core/recording/file/schema.h"
#include "core/recording/file/stored_names.h"

#include <charconv>

namespace yarnscope {

namespace {

Database openRecording(const std::string& path)
{
    requireReadableRecording(path);
    Database database(path, Database::Access::Read);
    requireOwnTables(database);
    return database;
}

template <class Value>
Value onlyValue(const Database& database, std::string_view sql)
{
    Statement row = database.prepare(sql);
    requireIntact(row.next());
    return row.take<Value>();
}

} // namespace

Reader::Reader(const std::string& path) : m_path(path), m_database(openRecording(path))
{
    readInfo();
    refresh();
}

void Reader::readInfo()
{
    Statement row = m_database.prepare("SELECT title, description, hadoop_version, provenance, seed FROM recording");
    requireIntact(row.next());
    row.read(m_info.title, m_info.description, m_info.hadoopVersion);
    m_info.provenance = stored::valueOf<Provenance>(row.take<std::string>());
    if (const auto seed = row.take<std::optional<std::string>>()) {
        requireIntact(std::from_chars(seed->data(), seed->data() + seed->size(), m_info.seed.emplace()).ec ==
                      std::errc{});
    }
    for (Statement argument = m_database.prepare("SELECT option, value FROM arguments ORDER BY rowid");
         argument.next();) {
        auto& [option, value] = m_info.arguments.emplace_back();
        argument.read(option, value);
    }
}

bool Reader::refresh()
{
    const auto version = onlyValue<std::int64_t>(m_database, "PRAGMA data_version");
    if (m_dataVersion == version) {
        return false;
    }
    // One transaction sees one commit. Later reads need none, since they are of rows that never change.
    m_database.execute("BEGIN");
    m_recorded = {onlyValue<Millis>(m_database, "SELECT start_ms FROM recording"),
                  onlyValue<Millis>(m_database, "SELECT end_ms FROM recording")};
    requireIntact(m_recorded.start <= m_recorded.end);
    if (const auto first = onlyValue<std::int64_t>(m_database, "SELECT first_segment FROM recording");
        first != m_segments.first()) {
        startAt(first);
    }
    m_info.hadoopVersion = onlyValue<std::string>(m_database, "SELECT hadoop_version FROM recording");
    m_segments.refresh();
    m_series.refresh();
    m_spans.refresh(m_recorded);
    readColours();
    readApplications();
    m_lastContainerRow = m_segments.lastRow();
    requireIntact(m_lastContainerRow <= onlyValue<std::int64_t>(m_database, "SELECT max(id) FROM container_rows"));
    m_database.execute("COMMIT");
    m_dataVersion = version;
    return true;
}

void Reader::startAt(std::int64_t segment)
{
    m_segments.startAt(segment);
    m_applications.clear();
    m_ordinals.clear();
    m_preempted = {};
    m_lastPreemptedRow = 0;
    Statement row = m_database.prepare("SELECT application_rows, container_rows + 1 FROM segments WHERE id = ?");
    requireIntact(row.with(segment).next());
    row.read(m_lastApplicationRow, m_firstContainerRow);
}

void Reader::readColours()
{
    Statement row = m_database.prepare("SELECT colour_slot, colour_shade FROM queues WHERE id >= ? ORDER BY id");
    for (row.with(m_colours.size()); row.next();) {
        QueueColour& colour = m_colours.emplace_back();
        row.read(colour.slot, colour.shade);
        requireIntact(colour.slot >= -1 && colour.slot < QueueColour::hues && colour.shade >= 0);
    }
    requireIntact(m_colours.size() == head().queues.size());
}

void Reader::readApplications()
{
    const ClusterState& state = head();
    const std::size_t known = m_applications.size();
    // Each is live or has a row, so a larger number is not believed.
    const auto rows = onlyValue<std::size_t>(m_database, known == 0 ? "SELECT count(*) FROM applications"
                                                                    : "SELECT max(sequence) FROM applications");
    requireIntact(known <= state.applicationsSeen && state.applicationsSeen <= rows + state.applications.size());
    m_applications.resize(state.applicationsSeen);
    readApplicationRows(m_database, "WHERE sequence > " + std::to_string(m_lastApplicationRow) + " ORDER BY sequence",
                        [&](std::int64_t sequence, ApplicationRecord& application) {
                            application.ordinal = m_segments.renumbered(application.ordinal);
                            requireIntact(application.ordinal < m_applications.size() &&
                                          (!application.queue || indexOf(*application.queue) < state.queues.size()));
                            m_lastApplicationRow = sequence;
                            Application& row = m_applications[application.ordinal];
                            row = std::make_shared<const ApplicationRecord>(std::move(application));
                        });
    for (const auto& [id, application] : state.applications) {
        Application& row = m_applications[application.ordinal];
        if (!row || *row != application) {
            row = std::make_shared<const ApplicationRecord>(application);
        }
    }
    for (std::size_t ordinal = known; ordinal < m_applications.size(); ++ordinal) {
        requireIntact(m_applications[ordinal] != nullptr);
        m_ordinals[m_applications[ordinal]->id] = static_cast<std::uint32_t>(ordinal);
    }
}

Reader::Application Reader::findApplication(const ApplicationId& id) const
{
    const auto found = m_ordinals.find(id);
    return found == m_ordinals.end() ? nullptr : m_applications[found->second];
}

std::vector<SourceText> Reader::sources() const
{
    std::vector<SourceText> sources;
    for (Statement row = m_database.prepare("SELECT name, content FROM sources ORDER BY rowid"); row.next();) {
        SourceText& source = sources.emplace_back();
        row.read(source.name, source.text);
    }
    return sources;
}

std::vector<std::string> Reader::interventions() const
{
    std::vector<std::string> changes;
    for (Statement row = m_database.prepare("SELECT change FROM interventions ORDER BY rowid"); row.next();) {
        changes.push_back(row.take<std::string>());
    }
    return changes;
}

ImportReport Reader::report() const
{
    return readReport(m_database);
}

std::vector<RecordedGap> Reader::gaps() const
{
    std::vector<RecordedGap> gaps;
    for (Statement row = m_database.prepare("SELECT start_ms, end_ms, cause FROM gaps ORDER BY rowid"); row.next();) {
        RecordedGap& gap = gaps.emplace_back();
        row.read(gap.start, gap.end, gap.cause);
    }
    return gaps;
}

std::vector<Millis> Reader::restarts() const
{
    std::vector<Millis> times;
    for (Statement row = m_database.prepare("SELECT time_ms FROM restarts ORDER BY rowid"); row.next();) {
        times.push_back(row.take<Millis>());
    }
    return times;
}

Properties Reader::settings(int configuration) const
{
    Properties properties;
    Statement row =
        m_database.prepare("SELECT name, value, file, line, position FROM settings WHERE configuration = ?");
    for (row.with(configuration); row.next();) {
        Property& property = properties[row.take<std::string>()];
        row.read(property.value, property.origin.file, property.origin.line, property.origin.column);
    }
    return properties;
}

void Reader::forEachRound(const std::function<void(const RoundRecord&)>& visit) const
{
    forEachRound({m_recorded.start, Millis::max()}, visit);
}

void Reader::forEachRound(TimeRange times, const std::function<void(const RoundRecord&)>& visit) const
{
    const auto isDeclared = [this](const RoundRow& row) {
        return indexOf(row.queue) < head().queues.size() && indexOf(row.partition) < head().partitions.size();
    };
    readRoundRows(m_database,
                  "WHERE number <= " + std::to_string(head().rounds) + " AND time_ms BETWEEN " +
                      std::to_string(times.start.count()) + " AND " + std::to_string(times.end.count()) +
                      " ORDER BY number",
                  [&](const RoundRecord& round) {
                      requireIntact(!round.table || std::ranges::all_of(*round.table, isDeclared));
                      visit(round);
                  });
}

void Reader::saveCopy(const std::string& path) const
{
    PendingFile copy(path);
    {
        Database target(copy.path(), Database::Access::Write);
        m_database.copyTo(target);
        makeSelfContained(target);
    }
    copy.moveIntoPlace();
}

} // namespace yarnscope
