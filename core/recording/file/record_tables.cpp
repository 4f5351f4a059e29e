#include "core/recording/file/record_tables.h"

#include "core/recording/file/observed_fields.h"
#include "core/recording/file/row_values.h"
#include "core/recording/file/stored_names.h"

namespace yarnscope {

template <>
struct Fields<RoundRow> {
    static void of(auto& row, auto& archive)
    {
        archive(row.queue, row.partition, row.used, row.pending, row.reserved, row.guaranteed, row.ideal, row.excess,
                row.target, row.untouchable, row.preemptable, row.untold, row.pass);
        for (auto& weight : row.weight) {
            archive(weight);
        }
    }
};

namespace {

constexpr std::size_t roundColumns = 48;
constexpr std::optional<std::int64_t> nextRowId;

std::string encodeTable(const RoundTable& table)
{
    Encoder encoder(roundColumns);
    for (const RoundRow& row : table) {
        encoder.row(0, roundColumns, row);
    }
    return encoder.packed();
}

RoundTable decodeTable(std::string_view bytes)
{
    Decoder decoder(bytes, roundColumns);
    RoundTable table;
    while (decoder.leftIn(0) > 0) {
        decoder.row(0, roundColumns, table.emplace_back());
    }
    return table;
}

} // namespace

RecordInserter::RecordInserter(const Database& database)
    : m_victim(database.prepare(insertInto("victims", 3))),
      m_application(database.prepare(insertInto("applications", 19))),
      m_attempt(database.prepare(insertInto("attempts", 7))),
      m_round(database.prepare(insertInto("rounds", 11))),
      m_node(database.prepare(insertInto("nodes", 11)))
{
}

void RecordInserter::insertVictim(std::int64_t round, const ContainerId& container, bool killed)
{
    m_victim.run(round, toString(container), killed);
}

void RecordInserter::insert(const ApplicationRecord& application)
{
    const auto reported = [&](std::string ApplicationReport::* text) {
        return application.report ? std::optional((*application.report).*text) : std::nullopt;
    };
    m_application.run(
        nextRowId, application.ordinal, toString(application.id), application.name, application.user, application.queue,
        application.queuePath, application.untold.unless(Detail::Priority, application.priority),
        stored::nameOf(application.phase), stored::nameOf(application.refusal), application.submitted,
        application.launched, application.ended, application.allocatedContainers, application.preemptedContainers,
        reported(&ApplicationReport::type), reported(&ApplicationReport::diagnostics), application.untold.bits,
        blobIfAny(packCitations(application.sources)));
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
        const auto type = row.take<std::optional<std::string>>();
        if (auto diagnostics = row.take<std::string>(); type) {
            application.report = Rare(ApplicationReport{.type = *type, .diagnostics = std::move(diagnostics)});
        }
        row.read(application.untold.bits);
        application.sources = takeCitations(row);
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
    const std::string table = round.warned > 0 || round.killed > 0 || round.source ? encodeTable(*round.table) : "";
    const auto ifSo = [](bool known, std::int64_t value) { return known ? std::optional(value) : std::nullopt; };
    const bool cited = round.source.has_value();
    const Citation source = round.source.value_or(Citation{});
    m_round.run(round.number, round.time, ifSo(round.reclaimKnown, round.reclaim.memoryMiB()),
                ifSo(round.reclaimKnown, round.reclaim.vcores()), round.warned, round.killed, blobIfAny(table),
                round.selected, ifSo(cited, source.file), ifSo(cited, source.line), ifSo(cited, source.column));
}

void readRoundRows(const Database& database, const std::string& clause,
                   const std::function<void(const RoundRecord&)>& visit)
{
    Statement row = database.prepare("SELECT * FROM rounds " + clause);
    while (row.next()) {
        RoundRecord round;
        std::optional<std::int64_t> memory;
        row.read(round.number, round.time, memory, round.reclaim[1], round.warned, round.killed);
        round.reclaim[0] = memory.value_or(0);
        round.reclaimKnown = memory.has_value();
        if (const auto table = row.take<std::optional<std::string>>()) {
            round.table = std::make_shared<const RoundTable>(decodeTable(*table));
        }
        row.read(round.selected);
        if (const auto file = row.take<std::optional<std::uint32_t>>()) {
            round.source = Citation{.file = *file};
            row.read(round.source->line, round.source->column);
        }
        visit(round);
    }
}

void RecordInserter::insert(const NodeRecord& node)
{
    m_node.run(
        node.id, node.name, node.rack, node.partition, node.untold.unless(Detail::Size, node.capacity.memoryMiB()),
        node.untold.unless(Detail::Size, node.capacity.vcores()), furtherTypes(node.capacity),
        node.untold.unless(Detail::Start, node.added), node.removed, stored::nameOf(node.health), node.healthReport);
}

} // namespace yarnscope
