#include "core/recording/file/record_tables.h"

#include "core/model/text.h"
#include "core/recording/file/bytes.h"
#include "core/recording/file/stored_names.h"

#include <charconv>

namespace yarnscope {

template <>
struct Fields<RoundRow> {
    static void of(auto& row, auto& archive)
    {
        archive(row.queue, row.partition, row.used, row.pending, row.reserved, row.guaranteed, row.ideal, row.excess,
                row.target, row.untouchable, row.preemptable);
        for (auto& weight : row.weight) {
            archive(weight);
        }
    }
};

namespace {

constexpr std::size_t firstFurtherType = 2;

/// The types after memory and vcores, as a JSON array.
std::optional<std::string> furtherTypes(const Resource& resource)
{
    if (resource == Resource::of(resource.memoryMiB(), resource.vcores())) {
        return std::nullopt;
    }
    std::string text;
    for (std::size_t type = firstFurtherType; type < maxResourceTypes; ++type) {
        text += (text.empty() ? '[' : ',') + std::to_string(resource[type]);
    }
    return text + ']';
}

void readResource(Statement& row, Resource& resource)
{
    row.read(resource[0], resource[1]);
    const auto further = row.take<std::optional<std::string>>();
    if (!further) {
        return;
    }
    requireIntact(further->size() > 2);
    std::size_t type = firstFurtherType;
    for (const std::string& amount : splitList(further->substr(1, further->size() - 2))) {
        requireIntact(type < maxResourceTypes &&
                      std::from_chars(amount.data(), amount.data() + amount.size(), resource[type]).ec == std::errc{});
        ++type;
    }
}

std::string insertInto(const std::string& table, int columns)
{
    std::string sql = "INSERT OR REPLACE INTO " + table + " VALUES (?";
    for (int column = 1; column < columns; ++column) {
        sql += ", ?";
    }
    return sql + ')';
}

constexpr std::optional<std::int64_t> nextRowId;

} // namespace

RecordInserter::RecordInserter(const Database& database)
    : m_database(database),
      m_container(database.prepare(insertInto("container_rows", 26))),
      m_warning(database.prepare(insertInto("warnings", 4))),
      m_application(database.prepare(insertInto("applications", 15))),
      m_attempt(database.prepare(insertInto("attempts", 7))),
      m_round(database.prepare(insertInto("rounds", 7))),
      m_node(database.prepare(insertInto("nodes", 9)))
{
}

void RecordInserter::insert(const ContainerRecord& container)
{
    const Millis start = container.start();
    const auto after = [&](const std::optional<Millis>& time) { return time ? std::optional(*time - start) : time; };
    m_container.run(nextRowId, container.application, container.id.attempt, container.id.epoch, container.id.number,
                    container.node, container.queue, container.partition, container.size.memoryMiB(),
                    container.size.vcores(), furtherTypes(container.size), container.priority, container.requestId,
                    container.locality, container.master, container.reserved.has_value(), start,
                    after(container.allocated), after(container.acquired), after(container.running),
                    after(container.finished), container.warnings.size(), container.exitStatus, container.cause,
                    container.nodeLane, container.applicationLane);
    const std::int64_t row = m_database.lastRowId();
    int position = 0;
    for (const Warning& warning : container.warnings) {
        m_warning.run(row, position++, warning.warned, warning.spared);
    }
}

void readContainerRows(const Database& database, const std::string& clause,
                       const std::function<void(std::int64_t, ContainerRecord&)>& visit)
{
    Statement row = database.prepare("SELECT * FROM container_rows " + clause);
    Statement warning =
        database.prepare("SELECT warned_ms, spared_ms FROM warnings WHERE container_row = ? ORDER BY position");
    while (row.next()) {
        ContainerRecord container;
        const auto id = row.take<std::int64_t>();
        row.read(container.application, container.id.attempt, container.id.epoch, container.id.number, container.node,
                 container.queue, container.partition);
        readResource(row, container.size);
        row.read(container.priority, container.requestId, container.locality, container.master);
        const bool reserved = row.take<bool>();
        const auto start = row.take<Millis>();
        container.reserved = reserved ? std::optional(start) : std::nullopt;
        for (auto* time : {&container.allocated, &container.acquired, &container.running, &container.finished}) {
            if (const auto after = row.take<std::optional<Millis>>()) {
                *time = start + *after;
            }
        }
        if (row.take<int>() > 0) {
            for (warning.with(id); warning.next();) {
                Warning& added = container.warnings.emplace_back();
                warning.read(added.warned, added.spared);
            }
        }
        row.read(container.exitStatus, container.cause, container.nodeLane, container.applicationLane);
        visit(id, container);
    }
}

void RecordInserter::insert(const ApplicationRecord& application)
{
    m_application.run(nextRowId, application.ordinal, toString(application.id), application.name, application.user,
                      application.queue, application.queuePath, application.priority, stored::nameOf(application.phase),
                      stored::nameOf(application.refusal), application.submitted, application.launched,
                      application.ended, application.allocatedContainers, application.preemptedContainers);
    for (const AttemptRecord& attempt : application.attempts) {
        m_attempt.run(application.ordinal, attempt.number, attempt.started, attempt.activated, attempt.launched,
                      attempt.ended, stored::nameOf(attempt.outcome));
    }
}

void readApplicationRows(const Database& database, const std::string& clause,
                         const std::function<void(std::int64_t, ApplicationRecord&)>& visit)
{
    Statement row = database.prepare("SELECT * FROM applications " + clause);
    Statement attempt = database.prepare("SELECT attempt, started_ms, activated_ms, launched_ms, finished_ms, outcome "
                                         "FROM attempts WHERE application_id = ? ORDER BY rowid");
    while (row.next()) {
        ApplicationRecord application;
        const auto sequence = row.take<std::int64_t>();
        row.read(application.ordinal);
        const auto id = parseApplicationId(row.take<std::string>());
        requireIntact(id.has_value());
        application.id = *id;
        row.read(application.name, application.user, application.queue, application.queuePath, application.priority);
        application.phase = stored::valueOf<ApplicationPhase>(row.take<std::string>());
        application.refusal = stored::valueIfAny<Refusal>(row.take<std::optional<std::string>>());
        row.read(application.submitted, application.launched, application.ended, application.allocatedContainers,
                 application.preemptedContainers);
        for (attempt.with(application.ordinal); attempt.next();) {
            AttemptRecord& added = application.attempts.emplace_back();
            attempt.read(added.number, added.started, added.activated, added.launched, added.ended);
            added.outcome = stored::valueIfAny<Outcome>(attempt.take<std::optional<std::string>>());
        }
        visit(sequence, application);
    }
}

void RecordInserter::insert(const RoundRecord& round)
{
    std::string table;
    if (round.warned > 0 || round.killed > 0) {
        Encoder encoder;
        encoder(*round.table);
        table = compressed(encoder.bytes());
    }
    m_round.run(round.number, round.time, round.reclaim.memoryMiB(), round.reclaim.vcores(), round.warned, round.killed,
                table.empty() ? std::nullopt : std::optional(Blob{table}));
}

void readRoundRows(const Database& database, const std::string& clause,
                   const std::function<void(const RoundRecord&)>& visit)
{
    Statement row = database.prepare("SELECT * FROM rounds " + clause);
    while (row.next()) {
        RoundRecord round;
        row.read(round.number, round.time, round.reclaim[0], round.reclaim[1], round.warned, round.killed);
        if (const auto table = row.take<std::optional<std::string>>()) {
            round.table = std::make_shared<const RoundTable>(Decoder(decompressed(*table)).take<RoundTable>());
        }
        visit(round);
    }
}

void RecordInserter::insert(const NodeRecord& node)
{
    m_node.run(node.id, node.name, node.rack, node.partition, node.capacity.memoryMiB(), node.capacity.vcores(),
               furtherTypes(node.capacity), node.added, node.removed);
}

} // namespace yarnscope
