#include "core/session/table_export.h"

#include "core/model/known.h"
#include "core/recording/file/pending_file.h"
#include "core/recording/file/stored_names.h"
#include "core/recording/metric_names.h"
#include "core/recording/reader.h"
#include "core/recording/second_lives.h"
#include "core/session/output_file.h"
#include "core/session/rounds/round_maxima.h"

#include <cerrno>
#include <fstream>

namespace yarnscope {

namespace {

std::optional<std::string_view> exportedName(std::string_view name)
{
    return isStandIn(name) ? std::nullopt : std::optional(name);
}

std::optional<std::string_view> exportedText(std::string_view text)
{
    return text.empty() ? std::nullopt : std::optional(text);
}

std::optional<Citation> firstSource(const std::vector<Citation>& sources)
{
    return sources.empty() ? std::nullopt : std::optional(sources.front());
}

/// The columns are a public interface. New ones go before `provenance`, which ends every row.
class Exporter {
public:
    Exporter(const ExportRequest& request, const TableWriter::Output& output)
        : m_request(request), m_reader(request.recording), m_table(request.format, output)
    {
    }

    void write(void (Exporter::*table)())
    {
        (this->*table)();
        m_table.finish();
    }

    void containers()
    {
        m_columns = {"container", "application", "attempt", "queue", "user", "node", "rack", "partition"};
        addResourceColumns("");
        begin({"priority",
               "master",
               "locality",
               "reserved_ms",
               "allocated_ms",
               "acquired_ms",
               "running_ms",
               "warned_ms",
               "spared_ms",
               "finished_ms",
               "exit_status",
               "cause",
               "cause_inferred",
               "finished_slack_ms",
               "localization_started_ms",
               "localization_finished_ms",
               "used_memory_mb",
               "used_cpu_percent",
               "diagnostics",
               "source_file",
               "source_line"});
        const ClusterState& head = m_reader.head();
        forEachContainerOnce(m_reader, [&](const ContainerRecord& container) {
            const NodeRecord& node = head.nodes[indexOf(container.node)];
            const Warning* warning = container.warnings.empty() ? nullptr : &container.warnings.back();
            m_table.add(toString(container.id), toString(container.id.application), container.id.attempt,
                        exportedName(head.queues[indexOf(container.queue)].path),
                        exportedName(m_reader.applications()[container.application]->user), exportedName(node.name),
                        exportedName(node.rack), head.partitions[indexOf(container.partition)].name);
            const Untold<Detail>& untold = container.untold;
            addResource(untold.unless(Detail::Size, container.size));
            m_table.add(untold.unless(Detail::Priority, container.priority), container.master,
                        stored::nameOf(container.locality), container.reserved,
                        untold.unless(Detail::Start, container.allocated), container.acquired, container.running,
                        warning ? std::optional(warning->warned) : std::nullopt,
                        warning ? warning->spared : std::nullopt, untold.unless(Detail::End, container.finished),
                        container.exitStatus, stored::nameOf(container.cause));
            addObserved(container);
            endRow();
        });
    }

    void applications()
    {
        begin({"application", "name", "user", "queue", "priority", "state", "refusal", "submitted_ms", "launched_ms",
               "finished_ms", "attempts", "containers_allocated", "containers_killed", "type", "diagnostics",
               "source_file", "source_line"});
        // Polls that list no containers leave these counts at zero.
        const Sight& sight = m_reader.head().sight;
        const bool listed = m_reader.lastContainerRow() > 0 || !m_reader.head().containers.empty();
        const auto counted = [&](Aspect aspect, std::int64_t count) {
            return listed ? std::optional(count) : sight.untold.unless(aspect, count);
        };
        for (const Reader::Application& application : m_reader.applications()) {
            m_table.add(toString(application->id), application->name, exportedName(application->user),
                        exportedName(application->queuePath),
                        application->refusal ? std::nullopt
                                             : application->untold.unless(Detail::Priority, application->priority),
                        application->untold.unless(Detail::Outcome, stored::nameOf(application->phase)),
                        stored::nameOf(application->refusal), application->submitted, application->launched,
                        application->ended, std::ssize(application->attempts),
                        counted(Aspect::Allocations, application->allocatedContainers),
                        counted(Aspect::Kills, application->preemptedContainers));
            const ApplicationReport report = application->report ? *application->report : ApplicationReport{};
            m_table.add(exportedText(report.type), exportedText(report.diagnostics));
            addSource(firstSource(application->sources));
            endRow();
        }
    }

    void queueMetrics()
    {
        const ResourceTypes& types = m_reader.head().types;
        m_columns = {"time_ms", "queue", "user"};
        for (NamedMetric& metric : namedMetrics({}, {}, types, false)) {
            m_columns.push_back(std::move(metric.name));
        }
        begin({});
        forEachMoment([&](Millis time, const ClusterState& state) {
            const auto addRow = [&](const QueueRecord& queue, const std::optional<std::string>& user) {
                m_table.add(time, exportedName(queue.path), user);
                for (const NamedMetric& metric : namedMetrics(queue, user, types, state.demandKnown, state.sight)) {
                    m_table.add(metric.value);
                }
                endRow();
            };
            for (const QueueRecord& queue : state.queues) {
                addRow(queue, std::nullopt);
                for (const auto& entry : queue.users) {
                    addRow(queue, entry.first);
                }
            }
        });
    }

    void nodes()
    {
        m_columns = {"time_ms", "node", "rack", "partition"};
        for (const char* prefix : {"", "used_", "reserved_"}) {
            addResourceColumns(prefix);
        }
        begin({"added_ms", "removed_ms", "health", "health_report"});
        forEachMoment([&](Millis time, const ClusterState& state) {
            const bool held = state.queues.empty() || containersAreTold(state.sight, state.queues.front());
            for (const NodeRecord& node : state.nodes) {
                if (node.added && !isStandIn(node.name)) {
                    m_table.add(time, node.name, exportedName(node.rack),
                                state.partitions[indexOf(node.partition)].name);
                    addResource(node.untold.unless(Detail::Size, node.capacity));
                    addResource(held ? std::optional(node.used) : std::nullopt);
                    addResource(state.sight.untold.has(Aspect::EveryContainer)
                                    ? std::nullopt
                                    : ifTold(state.sight, Aspect::Reservations, node.reserved));
                    m_table.add(node.untold.unless(Detail::Start, node.added), node.removed,
                                stored::nameOf(node.health), exportedText(node.healthReport));
                    endRow();
                }
            }
        });
    }

    void rounds()
    {
        begin({"round", "time_ms", "reclaim_memory_mb", "reclaim_vcores", "warned", "killed", "selected", "source_file",
               "source_line"});
        m_reader.forEachRound([&](const RoundRecord& round) {
            const auto reclaim = [&](std::size_t type) {
                return round.reclaimKnown ? std::optional(round.reclaim[type]) : std::nullopt;
            };
            m_table.add(round.number, round.time, reclaim(0), reclaim(1), round.warned, round.killed, round.selected);
            addSource(round.source);
            endRow();
        });
    }

    void roundQueues()
    {
        static constexpr std::array<std::tuple<const char*, Resource RoundRow::*, RoundColumn>, 9> amounts{{
            {"used_", &RoundRow::used, RoundColumn::Used},
            {"pending_", &RoundRow::pending, RoundColumn::Pending},
            {"reserved_", &RoundRow::reserved, RoundColumn::Reserved},
            {"guaranteed_", &RoundRow::guaranteed, RoundColumn::Guaranteed},
            {"ideal_", &RoundRow::ideal, RoundColumn::Ideal},
            {"excess_", &RoundRow::excess, RoundColumn::Excess},
            {"reclaim_", &RoundRow::target, RoundColumn::Target},
            {"untouchable_", &RoundRow::untouchable, RoundColumn::Untouchable},
            {"preemptable_", &RoundRow::preemptable, RoundColumn::Preemptable},
        }};
        m_columns = {"round", "time_ms", "queue", "partition"};
        for (const auto& [prefix, amount, column] : amounts) {
            addResourceColumns(prefix);
        }
        addResourceColumns("maximum_");
        for (const std::string& type : m_reader.head().types.names) {
            m_columns.push_back("norm_" + type);
        }
        begin({"pass"});
        RoundMaxima maxima(m_reader);
        const ClusterState& head = m_reader.head();
        m_reader.forEachRound([&](const RoundRecord& round) {
            for (const RoundRow& row : round.table ? *round.table : RoundTable{}) {
                requireIntact(indexOf(row.queue) < head.queues.size());
                const bool declared = indexOf(row.partition) < head.partitions.size();
                m_table.add(round.number, round.time, head.queues[indexOf(row.queue)].path,
                            declared ? std::optional(head.partitions[indexOf(row.partition)].name) : std::nullopt);
                for (const auto& [prefix, amount, column] : amounts) {
                    addResource(row.untold.unless(column, row.*amount));
                }
                addResource(maxima.of(round.time, row));
                for (std::size_t type = 0; type < head.types.count(); ++type) {
                    m_table.add(row.untold.unless(RoundColumn::Weight, TableWriter::Fraction{row.weight[type]}));
                }
                m_table.add(row.pass);
                endRow();
            }
        });
    }

    void notes()
    {
        begin({"kind", "text", "file", "line"});
        const auto addNote = [this](std::string_view kind, const Notice& note) {
            m_table.add(kind, note.text.english(), exportedText(note.origin.file),
                        note.origin.line > 0 ? std::optional(note.origin.line) : std::nullopt);
            endRow();
        };
        const ImportReport report = m_reader.report();
        for (const auto& [kind, list] : {std::pair("found", &report.found), std::pair("assumed", &report.assumed),
                                         std::pair("ask-for", &report.toAskFor)}) {
            for (const Notice& note : *list) {
                addNote(kind, note);
            }
        }
        for (const ImportReport::Skipped& skipped : report.skipped) {
            addNote("skipped", {{skipped.file, skipped.examples.empty() ? 0 : skipped.examples.front()},
                                phrase("Export", "Lines that were not understood: %L1.").arg(skipped.lines)});
        }
    }

    void gaps()
    {
        begin({"start_ms", "end_ms", "cause"});
        for (const RecordedGap& gap : m_reader.gaps()) {
            m_table.add(gap.start, gap.end, gap.cause);
            endRow();
        }
    }

private:
    void addObserved(const ContainerRecord& container)
    {
        static const ContainerReport none;
        const ContainerReport& report = container.report ? *container.report : none;
        const bool hasEnd = container.finished && !container.untold.has(Detail::End);
        m_table.add(container.cause ? std::optional(container.causeInferred) : std::nullopt,
                    hasEnd ? std::optional(slackOf(container.sources, Milestone::Ended)) : std::nullopt,
                    report.localizationStarted, report.localizationFinished, report.usedMemoryMiB,
                    report.usedCpuPercent ? std::optional(TableWriter::Fraction{*report.usedCpuPercent}) : std::nullopt,
                    exportedText(report.diagnostics));
        addSource(firstSource(container.sources));
    }

    void addSource(const std::optional<Citation>& source)
    {
        const std::vector<std::string>& files = m_reader.head().sourceFiles;
        const bool named = source && source->file < files.size();
        m_table.add(named ? exportedText(files[source->file]) : std::nullopt,
                    named && source->line > 0 ? std::optional(source->line) : std::nullopt);
    }

    void addResourceColumns(const std::string& prefix)
    {
        const ResourceTypes& types = m_reader.head().types;
        for (std::size_t type = 0; type < types.count(); ++type) {
            m_columns.push_back(prefix + (type == 0 ? "memory_mb" : types.names[type]));
        }
    }

    void begin(std::initializer_list<const char*> lastColumns)
    {
        m_columns.insert(m_columns.end(), lastColumns.begin(), lastColumns.end());
        m_columns.emplace_back("provenance");
        m_table.begin(m_columns);
    }

    void addResource(const std::optional<Resource>& amount)
    {
        for (std::size_t type = 0; type < m_reader.head().types.count(); ++type) {
            m_table.add(amount ? std::optional((*amount)[type]) : std::nullopt);
        }
    }

    void endRow() { m_table.add(stored::nameOf(m_reader.info().provenance)); }

    template <class Visit>
    void forEachMoment(const Visit& visit)
    {
        const TimeRange recorded = m_reader.recorded();
        const Millis last = m_request.at ? m_request.at->within(recorded) : recorded.end;
        for (Millis time = recorded.start; m_request.every && time < last;
             time += std::min(*m_request.every, last - time)) {
            visit(time, m_reader.stateAt(time));
        }
        visit(last, m_reader.stateAt(last));
    }

    const ExportRequest& m_request;
    Reader m_reader;
    TableWriter m_table;
    std::vector<std::string> m_columns;
};

struct ExportedTable {
    std::string_view name;
    void (Exporter::*write)();
    bool showsMoments = false;
};

constexpr std::array exportedTables{
    ExportedTable{"containers", &Exporter::containers},
    ExportedTable{"applications", &Exporter::applications},
    ExportedTable{"queue-metrics", &Exporter::queueMetrics, true},
    ExportedTable{"nodes", &Exporter::nodes, true},
    ExportedTable{"rounds", &Exporter::rounds},
    ExportedTable{"round-queues", &Exporter::roundQueues},
    ExportedTable{"notes", &Exporter::notes},
    ExportedTable{"gaps", &Exporter::gaps},
};

} // namespace

std::string exportTableNames()
{
    std::string names;
    for (const ExportedTable& table : exportedTables) {
        names.append(names.empty() ? "" : ", ").append(table.name);
    }
    return names;
}

Result<> exportTable(const ExportRequest& request, const TableWriter::Output& output)
{
    const auto* table = std::ranges::find(exportedTables, request.table, &ExportedTable::name);
    if (table == exportedTables.end()) {
        return failure({.file = "--table"}, phrase("Export", "There is no table \"%1\". The tables are: %2.")
                                                .arg(request.table)
                                                .arg(exportTableNames()));
    }
    if ((request.at || request.every) && !table->showsMoments) {
        return failure({.file = request.at ? "--at" : "--every"},
                       phrase("Export", "The table \"%1\" always covers the whole recording.").arg(request.table));
    }
    if (request.every && *request.every <= Millis{}) {
        return failure({.file = "--every"}, phrase("Export", "The interval must be at least a millisecond."));
    }
    return guarded(request.recording, [&] { Exporter(request, output).write(table->write); });
}

Result<> exportTableToFile(const ExportRequest& request, const std::string& path)
{
    const auto write = [&]() -> Result<> {
        PendingFile pending(path);
        std::ofstream file(pending.path(), std::ios::binary);
        Result<> exported = exportTable(request, [&](std::string_view text) { file << text; });
        file.close();
        if (exported && !file) {
            return failure(
                {.file = path},
                phrase("Recording", "The file cannot be written: %1.").arg(std::generic_category().message(errno)));
        }
        return exported.map([&] { pending.moveIntoPlace(); });
    };
    return checkIsReplaceable(path, {request.recording}).and_then([&] {
        return guarded(path, write).and_then([](Result<> written) { return written; });
    });
}

} // namespace yarnscope
