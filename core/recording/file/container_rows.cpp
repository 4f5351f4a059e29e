#include "core/recording/file/container_rows.h"

#include "core/recording/file/observed_fields.h"
#include "core/recording/file/row_values.h"

#include <tuple>

namespace yarnscope {

namespace {

/// Inserting many rows with one statement takes half the time.
constexpr std::size_t rowsPerInsert = 64;
constexpr int containerRowColumns = 9;
/// No more kinds than this are remembered. One that was forgotten is only stored again.
constexpr std::size_t mostKinds = 1U << 17U;
constexpr std::optional<std::int64_t> newRowId;

bool isVictim(const ContainerRecord& container)
{
    return !container.warnings.empty() || container.wasPreempted();
}

ContainerKind kindOf(const ContainerRecord& container)
{
    return {.attempt = container.id.attempt,
            .epoch = container.id.epoch,
            .queue = container.queue,
            .partition = container.partition,
            .size = container.size,
            .priority = container.priority,
            .requestId = container.requestId,
            .locality = container.locality,
            .master = container.master,
            .reserved = container.reserved.has_value(),
            .allocated = container.allocated.has_value(),
            .exitStatus = container.exitStatus,
            .cause = container.cause,
            .causeInferred = container.causeInferred,
            .untold = container.untold,
            .detailed =
                (container.reserved && container.allocated) || isVictim(container) || !container.sources.empty(),
            .reported = container.report != nullptr};
}

/// In the order of the columns.
auto reportColumnsOf(auto& report)
{
    return std::tie(report.created, report.localizationStarted, report.localizationFinished, report.finished,
                    report.localized, report.usedMemoryMiB, report.usedCpuPercent, report.nodeState,
                    report.managerState, report.diagnostics);
}

std::optional<Millis> takeTimeAfter(Statement& row, Millis start)
{
    const auto after = row.take<std::optional<std::int64_t>>();
    return after ? std::optional(checkedTime(wrappingPlus(start.count(), *after))) : std::nullopt;
}

class ContainerRowReader {
public:
    explicit ContainerRowReader(const Database& database)
        : m_kind(database.prepare("SELECT * FROM container_kinds WHERE id = ?")),
          m_details(database.prepare(
              "SELECT allocated_after, victim, citations FROM container_details WHERE container_row = ?")),
          m_warning(
              database.prepare("SELECT warned_ms, spared_ms FROM warnings WHERE container_row = ? ORDER BY position")),
          m_report(database.prepare("SELECT * FROM container_reports WHERE container_row = ?"))
    {
    }

    /// The row's id has been taken.
    ContainerRecord read(Statement& row, std::int64_t id)
    {
        const ContainerKind& kind = kindWithId(row.take<std::int64_t>());
        ContainerRecord container{.id = {.attempt = kind.attempt, .epoch = kind.epoch},
                                  .queue = kind.queue,
                                  .partition = kind.partition,
                                  .size = kind.size,
                                  .priority = kind.priority,
                                  .requestId = kind.requestId,
                                  .locality = kind.locality,
                                  .master = kind.master,
                                  .exitStatus = kind.exitStatus,
                                  .cause = kind.cause,
                                  .untold = kind.untold,
                                  .causeInferred = kind.causeInferred};
        row.read(container.application, container.id.number, container.node);
        const auto start = row.take<Millis>();
        container.reserved = kind.reserved ? std::optional(start) : std::nullopt;
        container.allocated = kind.allocated ? std::optional(start) : std::nullopt;
        container.acquired = takeTimeAfter(row, start);
        container.running = takeTimeAfter(row, container.acquired.value_or(start));
        container.finished = takeTimeAfter(row, start);
        if (kind.detailed) {
            readDetails(id, container);
        }
        if (kind.reported) {
            requireIntact(m_report.with(id).next() && m_report.take<std::int64_t>() == id);
            ContainerReport report;
            std::apply([&](auto&... columns) { m_report.read(columns...); }, reportColumnsOf(report));
            container.report = Rare(std::move(report));
        }
        return container;
    }

private:
    const ContainerKind& kindWithId(std::int64_t id)
    {
        if (const auto known = m_kinds.find(id); known != m_kinds.end()) {
            return known->second;
        }
        if (m_kinds.size() >= mostKinds) {
            m_kinds.clear();
        }
        requireIntact(m_kind.with(id).next() && m_kind.take<std::int64_t>() == id);
        ContainerKind& kind = m_kinds[id];
        m_kind.read(kind.attempt, kind.epoch, kind.queue, kind.partition);
        readResource(m_kind, kind.size);
        checkedSize(kind.size);
        m_kind.read(kind.priority, kind.requestId, kind.locality, kind.master, kind.reserved, kind.allocated,
                    kind.exitStatus, kind.cause, kind.causeInferred, kind.untold.bits, kind.detailed, kind.reported);
        requireIntact(kind.locality <= Locality::OffSwitch && kind.cause <= EndCause::ManagerRestarted);
        return kind;
    }

    void readDetails(std::int64_t id, ContainerRecord& container)
    {
        requireIntact(m_details.with(id).next());
        container.allocated = takeTimeAfter(m_details, container.start());
        if (m_details.take<bool>()) {
            for (m_warning.with(id); m_warning.next();) {
                Warning& added = container.warnings.emplace_back();
                m_warning.read(added.warned, added.spared);
            }
        }
        container.sources = takeCitations(m_details);
    }

    Statement m_kind;
    Statement m_details;
    Statement m_warning;
    Statement m_report;
    std::unordered_map<std::int64_t, ContainerKind> m_kinds;
};

} // namespace

std::size_t ContainerKind::Hash::operator()(const ContainerKind& kind) const
{
    std::size_t hash = indexOf(kind.queue);
    for (const std::int64_t part : std::initializer_list<std::int64_t>{
             kind.attempt, kind.epoch, kind.size.memoryMiB(), kind.size.vcores(), kind.priority, kind.requestId,
             kind.exitStatus.value_or(1), static_cast<std::int64_t>(kind.locality.value_or(Locality::Node))}) {
        hash = hash * 1'000'003U + static_cast<std::size_t>(part);
    }
    return hash;
}

bool needsRow(const ContainerRecord& container)
{
    return !container.isReservation() || !container.finished || isVictim(container) || !container.sources.empty();
}

ContainerInserter::ContainerInserter(const Database& database)
    : m_database(database),
      m_oneRow(database.prepare(insertInto("container_rows", containerRowColumns))),
      m_manyRows(database.prepare(insertInto("container_rows", containerRowColumns, rowsPerInsert))),
      m_kind(database.prepare(insertInto("container_kinds", 20))),
      m_details(database.prepare(insertInto("container_details", 4))),
      m_warning(database.prepare(insertInto("warnings", 4))),
      m_report(database.prepare(insertInto("container_reports", 11)))
{
    Statement last = database.prepare("SELECT max(id) FROM container_rows");
    requireIntact(last.next());
    last.read(m_lastRow);
}

std::int64_t ContainerInserter::idOf(const ContainerKind& kind)
{
    if (const auto known = m_kinds.find(kind); known != m_kinds.end()) {
        return known->second;
    }
    if (m_kinds.size() >= mostKinds) {
        forgetKinds();
    }
    m_kind.run(newRowId, kind.attempt, kind.epoch, kind.queue, kind.partition,
               kind.untold.unless(Detail::Size, kind.size.memoryMiB()),
               kind.untold.unless(Detail::Size, kind.size.vcores()), furtherTypes(kind.size),
               kind.untold.unless(Detail::Priority, kind.priority), kind.requestId, kind.locality, kind.master,
               kind.reserved, kind.allocated, kind.exitStatus, kind.cause, kind.causeInferred, kind.untold.bits,
               kind.detailed, kind.reported);
    return m_kinds[kind] = m_database.lastRowId();
}

void ContainerInserter::insert(const ContainerRecord& container)
{
    if (!needsRow(container)) {
        return;
    }
    const Millis start = container.start();
    const auto since = [](Millis from, const std::optional<Millis>& time) {
        return time ? std::optional(*time - from) : time;
    };
    const auto after = [&](const std::optional<Millis>& time) { return since(start, time); };
    const ContainerKind kind = kindOf(container);
    m_held.push_back({.kind = idOf(kind),
                      .application = container.application,
                      .number = container.id.number,
                      .node = container.node,
                      .start = start,
                      .acquired = after(container.acquired),
                      .running = since(container.acquired.value_or(start), container.running),
                      .finished = after(container.finished)});
    const std::int64_t row = ++m_lastRow;
    if (kind.detailed) {
        m_details.run(row, after(container.allocated), isVictim(container),
                      blobIfAny(packCitations(container.sources)));
    }
    int position = 0;
    for (const Warning& warning : container.warnings) {
        m_warning.run(row, position++, warning.warned, warning.spared);
    }
    if (container.report) {
        std::apply([&](const auto&... columns) { m_report.run(row, columns...); }, reportColumnsOf(*container.report));
    }
    if (m_held.size() == rowsPerInsert) {
        m_manyRows.with();
        for (const Row& held : m_held) {
            bindRow(m_manyRows, held);
        }
        m_manyRows.next();
        m_held.clear();
    }
}

void ContainerInserter::flush()
{
    for (const Row& held : m_held) {
        bindRow(m_oneRow.with(), held);
        m_oneRow.next();
    }
    m_held.clear();
}

void ContainerInserter::bindRow(Statement& statement, const Row& row)
{
    statement.andWith(newRowId, row.kind, row.application, row.number, row.node, row.start, row.acquired, row.running,
                      row.finished);
}

void readContainerRows(const Database& database, const std::string& clause,
                       const std::function<void(std::int64_t, ContainerRecord&)>& visit)
{
    ContainerRowReader reader(database);
    for (Statement row = database.prepare("SELECT * FROM container_rows c " + clause); row.next();) {
        const auto id = row.take<std::int64_t>();
        ContainerRecord container = reader.read(row, id);
        visit(id, container);
    }
}

} // namespace yarnscope
