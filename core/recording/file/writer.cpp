#include "core/recording/file/writer.h"

#include "core/model/overloaded.h"
#include "core/recording/file/keyframe.h"
#include "core/recording/file/schema.h"
#include "core/recording/file/stored_names.h"
#include "core/recording/state/queue_colours.h"
#include "core/recording/state/sorted_records.h"

#include <filesystem>

namespace yarnscope {

namespace {

Database createDatabase(const std::string& path, const Recorder::Options& options)
{
    Database database(path, Database::Access::Write);
    createSchema(database);
    database.execute("BEGIN; INSERT INTO partitions VALUES (0, '', 1)");
    const RecordingInfo& info = options.info;
    database.prepare("INSERT INTO recording VALUES (?, ?, ?, ?, ?, 0, 0, 0)")
        .run(info.title, info.description, stored::nameOf(info.provenance),
             info.seed ? std::optional(std::to_string(*info.seed)) : std::nullopt, info.hadoopVersion);
    for (const auto& [option, value] : info.arguments) {
        database.prepare("INSERT INTO arguments VALUES (?, ?)").run(option, value);
    }
    for (const EmbeddedSource& source : options.sources) {
        database.prepare("INSERT INTO sources VALUES (?, ?)").run(source.name, source.content);
    }
    return database;
}

std::vector<std::string> namesOf(const std::vector<EmbeddedSource>& sources)
{
    std::vector<std::string> names(sources.size());
    std::ranges::transform(sources, names.begin(), &EmbeddedSource::name);
    return names;
}

std::string unlessAnInput(const std::string& path, const std::vector<std::string>& inputs)
{
    for (const std::string& input : inputs) {
        std::error_code ignored;
        if (std::filesystem::equivalent(input, path, ignored)) {
            throw StorageFailure(phrase("Recording", "This file is an input of the run, and would be lost."));
        }
    }
    return path;
}

} // namespace

Writer::Writer(const std::string& path, const Recorder::Options& options)
    : m_inputs(namesOf(options.sources)),
      m_file(unlessAnInput(path, m_inputs)),
      m_connection(std::make_unique<Connection>(createDatabase(m_file.path(), options))),
      m_segmentEvents(options.segmentEvents),
      // A simulation tells of all demand, so there its absence means none.
      m_tracker(ClusterState{.demandKnown = options.info.provenance == Provenance::Simulated}),
      m_series(m_tracker.state(), resolutionOf(0))
{
    startSegment(Millis::min());
    commit();
}

void Writer::advanceTo(Millis time)
{
    if (!m_start) {
        m_start = m_now = time;
    }
    if (time <= m_now) {
        return;
    }
    const ClusterState& state = m_tracker.state();
    m_series.sample(state, m_now);
    m_now = time;
    // Segments grow with the cluster, so that keyframes stay a small part of the file.
    constexpr std::size_t eventsPerRecord = 8;
    const std::size_t records = state.containers.size() + state.applications.size() + state.nodes.size();
    if (m_journal.events() >= m_segmentEvents + eventsPerRecord * records) {
        writeSegment(m_connection->database, m_levels, false);
        startSegment(time);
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
        m_connection->records.insert(container);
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
    const auto writeNode = [this](NodeId node) {
        m_connection->records.insert(m_tracker.state().nodes[indexOf(node)]);
    };
    std::visit(Overloaded{
                   [&](const event::Configured& configured) { writeSettings(configured); },
                   [&](const event::PartitionAdded& added) {
                       m_connection->database.prepare("INSERT OR REPLACE INTO partitions VALUES (?, ?, ?)")
                           .run(added.partition, added.name, added.exclusive);
                   },
                   [&](const event::NodeAdded& added) { writeNode(added.node); },
                   [&](const event::NodeRemoved& removed) { writeNode(removed.node); },
                   [](const auto&) {},
               },
               event);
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
    m_round = RoundRecord{.number = state.rounds + 1, .time = m_now, .table = round.table};
    std::vector<bool> isParent(state.queues.size());
    for (const QueueRecord& queue : state.queues) {
        if (queue.parent && !queue.removed) {
            isParent[indexOf(*queue.parent)] = true;
        }
    }
    // Most rounds change few ideal shares or none, and the journal needs only those.
    RoundTable changed;
    for (const RoundRow& row : *round.table) {
        requireIntact(indexOf(row.queue) < state.queues.size());
        m_round->reclaim += isParent[indexOf(row.queue)] ? Resource{} : row.target;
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
        m_connection->database.prepare("INSERT INTO victims VALUES (?, ?, ?)")
            .run(m_round->number, toString(container), killed);
    }
}

void Writer::noteIntervention(const std::string& change)
{
    m_connection->database.prepare("INSERT INTO interventions VALUES (?, ?)").run(m_now, change);
}

void Writer::startSegment(Millis start)
{
    m_connection->database.prepare("INSERT INTO segments VALUES (?, ?, ?)")
        .run(++m_segment, start, Blob{encodeKeyframe(m_tracker.state())});
    m_journal = {};
    m_committedBytes = 0;
    m_series = SeriesBuilder(m_tracker.state(), resolutionOf(0));
}

void Writer::writeSegment(Database& database, SeriesLevels& levels, bool last) const
{
    database.prepare("INSERT INTO journal VALUES (?, ?)").run(m_segment, Blob{compressed(m_journal.bytes())});
    database.execute("DELETE FROM journal_tail");
    levels.addSegment(database, m_segment, m_series.chunk(), last);
}

void Writer::commit()
{
    writeNewQueues();
    Database& database = m_connection->database;
    const std::string_view journal = m_journal.bytes();
    if (m_committedBytes < journal.size()) {
        database.prepare("INSERT INTO journal_tail VALUES (?, ?)")
            .run(m_committedBytes, Blob{journal.substr(m_committedBytes)});
        m_committedBytes = journal.size();
    }
    database.prepare("UPDATE recording SET start_ms = ?, end_ms = ?").run(m_start.value_or(m_now), m_now);
    database.execute("COMMIT; BEGIN");
}

/// It ends with an empty segment, whose keyframe is the final state, and with rows for all that is still live.
void Writer::writeEnding(Connection& target) const
{
    const ClusterState& state = m_tracker.state();
    SeriesLevels levels = m_levels;
    writeSegment(target.database, levels, true);
    target.database.prepare("INSERT INTO segments VALUES (?, ?, ?)")
        .run(m_segment + 1, m_now, Blob{encodeKeyframe(state)});
    for (const ContainerRecord* container : sortedBy(state.containers, &ContainerRecord::id)) {
        target.records.insert(*container);
    }
    for (const ApplicationRecord* application : sortedBy(state.applications, &ApplicationRecord::ordinal)) {
        target.records.insert(*application);
    }
    if (m_round) {
        target.records.insert(*m_round);
    }
    target.database.execute("UPDATE recording SET closed = 1; COMMIT");
    makeSelfContained(target.database);
}

void Writer::saveCopy(const std::string& path)
{
    m_series.sample(m_tracker.state(), m_now);
    PendingFile copy(unlessAnInput(path, m_inputs));
    {
        Database database(copy.path(), Database::Access::Write);
        // This connection is always in the middle of a write, and so cannot be the source.
        Database(m_file.path(), Database::Access::Read).copyTo(database);
        database.execute("BEGIN");
        Connection target(std::move(database));
        writeEnding(target);
    }
    copy.moveIntoPlace();
}

void Writer::finish()
{
    commit();
    m_series.sample(m_tracker.state(), m_now);
    writeEnding(*m_connection);
    m_connection.reset();
    m_file.moveIntoPlace();
}

} // namespace yarnscope
