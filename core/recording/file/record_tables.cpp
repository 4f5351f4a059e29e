#include "core/recording/file/record_tables.h"

#include "core/model/text.h"
#include "core/recording/file/observed_fields.h"
#include "core/recording/file/stored_names.h"

#include <charconv>
#include <tuple>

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

/// Empty for none, which is stored as NULL.
std::string packCitations(const std::vector<Citation>& sources)
{
    Encoder encoder;
    if (!sources.empty()) {
        encoder(sources);
    }
    return encoder.bytes();
}

std::optional<Blob> blobIfAny(std::string_view bytes)
{
    return bytes.empty() ? std::nullopt : std::optional(Blob{bytes});
}

std::vector<Citation> takeCitations(Statement& row)
{
    auto bytes = row.take<std::string>();
    return bytes.empty() ? std::vector<Citation>() : Decoder(std::move(bytes)).take<std::vector<Citation>>();
}

/// In the order of the columns.
auto columnsOf(auto& report)
{
    return std::tie(report.created, report.localizationStarted, report.localizationFinished, report.finished,
                    report.localized, report.usedMemoryMiB, report.usedCpuPercent, report.nodeState,
                    report.managerState, report.diagnostics);
}

/// In `untold`, it marks a container that has a row in `container_reports`.
constexpr std::uint32_t hasReportBit = 1U << 30U;

constexpr std::optional<std::int64_t> nextRowId;

} // namespace

RecordInserter::RecordInserter(const Database& database)
    : m_database(database),
      m_container(database.prepare(insertInto("container_rows", 29))),
      m_warning(database.prepare(insertInto("warnings", 4))),
      m_report(database.prepare(insertInto("container_reports", 11))),
      m_application(database.prepare(insertInto("applications", 19))),
      m_attempt(database.prepare(insertInto("attempts", 7))),
      m_round(database.prepare(insertInto("rounds", 11))),
      m_node(database.prepare(insertInto("nodes", 11)))
{
}

void RecordInserter::insert(const ContainerRecord& container)
{
    const Millis start = container.start();
    const auto after = [&](const std::optional<Millis>& time) { return time ? std::optional(*time - start) : time; };
    const Untold<Detail> untold = container.untold;
    m_container.run(nextRowId, container.application, container.id.attempt, container.id.epoch, container.id.number,
                    container.node, container.queue, container.partition,
                    untold.unless(Detail::Size, container.size.memoryMiB()),
                    untold.unless(Detail::Size, container.size.vcores()), furtherTypes(container.size),
                    untold.unless(Detail::Priority, container.priority), container.requestId, container.locality,
                    container.master, container.reserved.has_value(), start, after(container.allocated),
                    after(container.acquired), after(container.running), after(container.finished),
                    container.warnings.size(), container.exitStatus, container.cause, container.nodeLane,
                    container.applicationLane, untold.bits | (container.report ? hasReportBit : 0),
                    container.causeInferred, blobIfAny(packCitations(container.sources)));
    const std::int64_t row = m_database.lastRowId();
    if (container.report) {
        std::apply([&](const auto&... columns) { m_report.run(row, columns...); }, columnsOf(*container.report));
    }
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
    Statement reportRow = database.prepare("SELECT * FROM container_reports WHERE container_row = ?");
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
        row.read(container.exitStatus, container.cause, container.nodeLane, container.applicationLane,
                 container.untold.bits, container.causeInferred);
        container.sources = takeCitations(row);
        if ((container.untold.bits & hasReportBit) != 0) {
            container.untold.bits &= ~hasReportBit;
            requireIntact(reportRow.with(id).next() && reportRow.take<std::int64_t>() == id);
            ContainerReport report;
            std::apply([&](auto&... columns) { reportRow.read(columns...); }, columnsOf(report));
            container.report = Rare(std::move(report));
        }
        visit(id, container);
    }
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
    std::string table;
    if (round.warned > 0 || round.killed > 0 || round.source) {
        Encoder encoder;
        encoder(*round.table);
        table = compressed(encoder.bytes());
    }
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
            round.table = std::make_shared<const RoundTable>(Decoder(decompressed(*table)).take<RoundTable>());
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
