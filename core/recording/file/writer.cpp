#include "core/recording/file/writer.h"

#include "core/model/overloaded.h"
#include "core/recording/file/keyframe.h"
#include "core/recording/file/report_tables.h"
#include "core/recording/file/retention.h"
#include "core/recording/file/schema.h"
#include "core/recording/file/stored_names.h"
#include "core/recording/state/queue_colours.h"
#include "core/recording/state/sorted_records.h"

namespace yarnscope {

namespace {

Database createDatabase(const std::string& path, const RecorderOptions& options)
{
    Database database(path, Database::Access::Write);
    createSchema(database);
    database.execute("BEGIN; INSERT INTO partitions VALUES (0, '', 1)");
    const RecordingInfo& info = options.info;
    database.prepare("INSERT INTO recording VALUES (?, ?, ?, ?, ?, 0, 0, 0, NULL, NULL, NULL, 0)")
        .run(info.title, info.description, stored::nameOf(info.provenance),
             info.seed ? std::optional(std::to_string(*info.seed)) : std::nullopt, info.hadoopVersion);
    for (const auto& [option, value] : info.arguments) {
        database.prepare("INSERT INTO arguments VALUES (?, ?)").run(option, value);
    }
    for (const SourceText& source : options.sources) {
        database.prepare("INSERT INTO sources VALUES (?, ?)").run(source.name, source.text);
    }
    return database;
}

void insertSegment(const Database& database, std::int64_t segment, Millis start, const ClusterState& state)
{
    database
        .prepare("INSERT INTO segments VALUES (?, ?, (SELECT ifnull(max(sequence), 0) FROM applications), "
                 "(SELECT ifnull(max(id), 0) FROM container_rows), "
                 "(SELECT ifnull(max(id), 0) FROM container_kinds), ?)")
        .run(segment, start, Blob{encodeKeyframe(state)});
}

std::vector<std::string> inputsOf(const RecorderOptions& options)
{
    std::vector<std::string> names = options.inputs;
    std::ranges::transform(options.sources, std::back_inserter(names), &SourceText::name);
    return names;
}

} // namespace

Writer::Writer(const std::string& path, const RecorderOptions& options)
    : m_inputs(inputsOf(options)),
      m_file(path, m_inputs),
      m_workingPath(m_file.path()),
      m_connection(std::make_unique<Connection>(createDatabase(m_file.path(), options))),
      m_segmentEvents(options.segmentEvents),
      m_keep(options.keep),
      // A simulation tells of all demand, so there its absence means none.
      m_tracker(ClusterState{.demandKnown = options.info.provenance == Provenance::Simulated}),
      m_series(m_tracker.state(), resolutionOf(0))
{
    startSegment(Millis::min());
    commit();
    if (options.inPlace) {
        // It takes its name as a whole recording, so there is no moment at which it cannot be opened.
        m_connection->database.execute("COMMIT");
        m_connection.reset();
        m_file.moveIntoPlace();
        m_workingPath = path;
        m_connection = std::make_unique<Connection>(Database(path, Database::Access::Write));
        makeDurable(m_connection->database);
        m_connection->database.execute("BEGIN");
    }
}

void Writer::advanceTo(Millis time)
{
    if (!m_start) {
        m_start = m_segmentStart = m_now = time;
    }
    if (time <= m_now) {
        return;
    }
    const ClusterState& state = m_tracker.state();
    m_series.sample(state, m_now);
    m_now = time;
    // Longer segments make the file smaller, since it has fewer keyframes, and seeking slower.
    constexpr std::size_t eventsPerRecord = 3;
    const std::size_t records = state.containers.size() + state.applications.size() + state.nodes.size();
    const bool aged = m_keep && time - m_segmentStart >= retentionStep(*m_keep);
    if (aged || m_journal.events() >= m_segmentEvents + eventsPerRecord * records) {
        writeSegment(*m_connection, m_levels, m_spans, false);
        startSegment(time);
        m_segmentStart = time;
        if (m_keep && time - *m_start - *m_keep >= retentionStep(*m_keep)) {
            m_start = forgetBefore(m_connection->database, time - *m_keep, *m_start);
        }
    }
}

void Writer::accept(Millis at, const Event& event)
{
    advanceTo(at);
    if (const auto* round = std::get_if<event::RoundPlanned>(&event)) {
        beginRound(*round);
    } else {
        apply(event);
    }
}

void Writer::accept(std::span<const TimedEvent> events)
{
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (index % StateTracker::preparedEvents == 0) {
            m_tracker.prepareFor(events.subspan(index));
        }
        accept(events[index].first, events[index].second);
    }
}

void Writer::apply(const Event& event)
{
    const ClusterState& state = m_tracker.state();
    if (const auto* warned = std::get_if<event::Warned>(&event)) {
        const auto found = state.containers.find(warned->container);
        if (found != state.containers.end() && !found->second.isWarned()) {
            noteVictim(warned->container, false);
        }
    }
    const StateTracker::Effects& effects = m_tracker.apply(m_now, event);
    m_journal.add(m_now, event);
    m_series.touch(effects.touchedQueues);
    for (const ContainerRecord& container : effects.endedContainers) {
        m_connection->containers.insert(container);
        m_spans.add(container);
        if (container.wasPreempted()) {
            noteVictim(container.id, true);
        }
    }
    for (const ApplicationRecord& application : effects.endedApplications) {
        m_connection->records.insert(application);
    }
    writeDeclarations(event);
    if (!std::holds_alternative<event::QueueAdded>(event)) {
        writeNewQueues();
    }
}

void Writer::writeDeclarations(const Event& event)
{
    const Database& database = m_connection->database;
    const auto writeNode = [this](NodeId node) {
        m_connection->records.insert(m_tracker.state().nodes[indexOf(node)]);
    };
    std::visit(
        Overloaded{
            [&](const event::Configured& configured) { writeSettings(configured); },
            [&](const event::PartitionAdded& added) {
                database.prepare("INSERT OR REPLACE INTO partitions VALUES (?, ?, ?)")
                    .run(added.partition, added.name, added.exclusive);
            },
            [&](const event::NodeAdded& added) { writeNode(added.node); },
            [&](const event::NodeRemoved& removed) { writeNode(removed.node); },
            [&](const event::NodeDescribed& described) { writeNode(described.node); },
            [&](const event::ManagerRestarted&) { database.prepare("INSERT INTO restarts VALUES (?)").run(m_now); },
            [&](const event::SightChanged& changed) { writeGap(changed.sight.gap); },
            [&](const event::ManagerDescribed& manager) {
                // Rules that were chosen when the recording began stay.
                database
                    .prepare(
                        "UPDATE recording SET hadoop_version = coalesce(nullif(hadoop_version, ''), ?), scheduler = ?")
                    .run(manager.version, stored::nameOf(manager.scheduler));
            },
            [&](const event::SourceAdded& source) {
                database.prepare("INSERT INTO source_files VALUES (?, ?)")
                    .run(m_tracker.state().sourceFiles.size() - 1, source.name);
            },
            [](const auto&) {},
        },
        event);
}

void Writer::writeGap(const std::optional<std::string>& cause)
{
    const Database& database = m_connection->database;
    database.prepare("UPDATE gaps SET end_ms = ? WHERE end_ms IS NULL AND cause IS NOT ?").run(m_now, cause);
    database
        .prepare("INSERT INTO gaps SELECT ?1, NULL, ?2 WHERE ?2 NOT NULL AND NOT EXISTS (SELECT * FROM gaps WHERE "
                 "end_ms IS NULL)")
        .run(m_now, cause);
}

void Writer::setReport(const ImportReport& report)
{
    writeReport(m_connection->database, report);
}

void Writer::writeSettings(const event::Configured& configured)
{
    const Database& database = m_connection->database;
    for (std::size_t type = 0; type < configured.types.count(); ++type) {
        database.prepare("INSERT OR REPLACE INTO resource_types VALUES (?, ?)").run(type, configured.types.names[type]);
    }
    if (!configured.properties) {
        return;
    }
    Statement insert = database.prepare("INSERT INTO settings VALUES (?, ?, ?, ?, ?, ?, ?)");
    for (const auto& [name, property] : *configured.properties) {
        insert.run(m_tracker.state().configurations, m_now, name, property.value, property.origin.file,
                   property.origin.line, property.origin.column);
    }
}

/// Queues that come together get their colours together, once it is clear which of them are leaves.
void Writer::writeNewQueues()
{
    const std::vector<QueueRecord>& queues = m_tracker.state().queues;
    const std::size_t known = m_colours.size();
    if (known == queues.size()) {
        return;
    }
    extendColours(m_colours, queues);
    Statement insert = m_connection->database.prepare("INSERT INTO queues VALUES (?, ?, ?, ?, ?)");
    for (std::size_t index = known; index < queues.size(); ++index) {
        insert.run(index, queues[index].path, queues[index].parent, m_colours[index].slot, m_colours[index].shade);
    }
}

void Writer::beginRound(const event::RoundPlanned& round)
{
    if (m_round) {
        m_connection->records.insert(*m_round);
    }
    const ClusterState& state = m_tracker.state();
    m_round = RoundRecord{.number = state.rounds + 1,
                          .time = m_now,
                          .table = round.table,
                          .source = round.source,
                          .selected = round.selected};
    std::vector<bool> isParent(state.queues.size());
    for (const QueueRecord& queue : state.queues) {
        if (queue.parent && !queue.removed) {
            isParent[indexOf(*queue.parent)] = true;
        }
    }
    // Most rounds change few ideal shares or none, and the journal needs only those.
    RoundTable changed;
    const int lastPass = round.table->empty() ? 0 : std::ranges::max_element(*round.table, {}, &RoundRow::pass)->pass;
    for (const RoundRow& row : *round.table) {
        requireIntact(indexOf(row.queue) < state.queues.size());
        const bool superseded = row.pass < lastPass && std::ranges::any_of(
                                                           *round.table,
                                                           [&](const RoundRow& other) {
                                                               return other.queue == row.queue &&
                                                                      other.partition == row.partition &&
                                                                      other.pass > row.pass;
                                                           });
        if (superseded) {
            continue;
        }
        m_round->reclaim += isParent[indexOf(row.queue)] ? Resource{} : row.target;
        m_round->reclaimKnown = m_round->reclaimKnown && !row.untold.has(RoundColumn::Target);
        if (row.untold.has(RoundColumn::Ideal)) {
            continue;
        }
        const auto& shares = state.queues[indexOf(row.queue)].shares;
        if (const auto share = shares.find(row.partition); share == shares.end() || share->second.ideal != row.ideal) {
            changed.push_back(row);
        }
    }
    apply(event::RoundPlanned{std::make_shared<const RoundTable>(std::move(changed))});
}

void Writer::noteVictim(const ContainerId& container, bool killed)
{
    if (m_round) {
        ++(killed ? m_round->killed : m_round->warned);
        m_connection->records.insertVictim(m_round->number, container, killed);
    }
}

void Writer::noteIntervention(const std::string& change)
{
    m_connection->database.prepare("INSERT INTO interventions VALUES (?, ?)").run(m_now, change);
}

void Writer::startSegment(Millis start)
{
    insertSegment(m_connection->database, ++m_segment, start, m_tracker.state());
    m_journal = {};
    m_tailPieces = 0;
    m_series = SeriesBuilder(m_tracker.state(), resolutionOf(finestLevelFor(m_tracker.state().queues.size())));
    if (m_keep) {
        m_connection->containers.forgetKinds();
    }
}

void Writer::writeSegment(Connection& target, SeriesLevels& levels, SpanWriter& spans, bool last) const
{
    const ClusterState& state = m_tracker.state();
    target.containers.flush();
    target.database.execute("DELETE FROM journal_tail");
    target.database.prepare("INSERT INTO journal VALUES (?, ?)").run(m_segment, Blob{m_journal.whole()});
    levels.addSegment(target.database, m_segment, m_series.chunk(), finestLevelFor(state.queues.size()), last);
    spans.writeSegment(target.database, m_segment, state, {m_segmentStart, m_now});
}

void Writer::commit()
{
    writeNewQueues();
    if (m_round) {
        m_connection->records.insert(*m_round);
    }
    Database& database = m_connection->database;
    m_connection->containers.flush();
    if (const std::optional<std::string> piece = m_journal.takePiece()) {
        database.prepare("INSERT INTO journal_tail VALUES (?, ?)").run(m_tailPieces++, Blob{*piece});
    }
    database.prepare("UPDATE recording SET start_ms = ?, end_ms = ?").run(m_start.value_or(m_now), m_now);
    database.execute("COMMIT; BEGIN");
}

/// It ends with an empty segment, whose keyframe is the final state, and with rows for all that is still live.
void Writer::writeEnding(Connection& target) const
{
    const ClusterState& state = m_tracker.state();
    SeriesLevels levels = m_levels;
    SpanWriter spans = m_spans;
    writeSegment(target, levels, spans, true);
    insertSegment(target.database, m_segment + 1, m_now, state);
    for (const ContainerRecord* container : sortedBy(state.containers, &ContainerRecord::id)) {
        target.containers.insert(*container);
    }
    target.containers.flush();
    for (const ApplicationRecord* application : sortedBy(state.applications, &ApplicationRecord::ordinal)) {
        target.records.insert(*application);
    }
    target.database.execute("UPDATE recording SET closed = 1; COMMIT");
}

void Writer::saveCopy(const std::string& path)
{
    m_series.sample(m_tracker.state(), m_now);
    PendingFile copy(path, m_inputs);
    {
        Database database(copy.path(), Database::Access::Write);
        // This connection is always in the middle of a write, and so cannot be the source.
        Database(m_workingPath, Database::Access::Read).copyTo(database);
        database.execute("BEGIN");
        Connection target(std::move(database));
        writeEnding(target);
        makeSelfContained(target.database);
    }
    copy.moveIntoPlace();
}

void Writer::finish()
{
    commit();
    m_series.sample(m_tracker.state(), m_now);
    writeEnding(*m_connection);
    const bool isInPlace = m_workingPath != m_file.path();
    const bool isAlone = makeSelfContained(m_connection->database);
    if (!isAlone) {
        // While someone reads it, SQLite keeps its side files. So readers keep this file, and a copy gets the name.
        m_file.startAfresh();
        Database copy(m_file.path(), Database::Access::Write);
        m_connection->database.copyTo(copy);
        makeSelfContained(copy);
    }
    m_connection.reset();
    if (!isInPlace || !isAlone) {
        m_file.moveIntoPlace();
    }
    m_file.release();
}

} // namespace yarnscope
