#include "core/session/table_export.h"

#include "core/recording/file/pending_file.h"
#include "core/recording/file/stored_names.h"
#include "core/recording/metric_names.h"
#include "core/recording/reader.h"

#include <cerrno>
#include <fstream>

namespace yarnscope {

namespace {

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
        begin({"priority", "master", "locality", "reserved_ms", "allocated_ms", "acquired_ms", "running_ms",
               "warned_ms", "spared_ms", "finished_ms", "exit_status", "cause"});
        const ClusterState& head = m_reader.head();
        m_reader.forEachAllocation([&](const ContainerRecord& container) {
            const NodeRecord& node = head.nodes[indexOf(container.node)];
            const Warning* warning = container.warnings.empty() ? nullptr : &container.warnings.back();
            m_table.add(toString(container.id), toString(container.id.application), container.id.attempt,
                        head.queues[indexOf(container.queue)].path,
                        m_reader.applications()[container.application]->user, node.name, node.rack,
                        head.partitions[indexOf(container.partition)].name);
            addResource(container.size);
            m_table.add(container.priority, container.master, stored::nameOf(container.locality), container.reserved,
                        container.allocated, container.acquired, container.running,
                        warning ? std::optional(warning->warned) : std::nullopt,
                        warning ? warning->spared : std::nullopt, container.finished, container.exitStatus,
                        stored::nameOf(container.cause));
            endRow();
        });
    }

    void applications()
    {
        begin({"application", "name", "user", "queue", "priority", "state", "refusal", "submitted_ms", "launched_ms",
               "finished_ms", "attempts", "containers_allocated", "containers_preempted"});
        for (const Reader::Application& application : m_reader.applications()) {
            m_table.add(toString(application->id), application->name, application->user, application->queuePath,
                        application->refusal ? std::nullopt : std::optional(application->priority),
                        stored::nameOf(application->phase), stored::nameOf(application->refusal),
                        application->submitted, application->launched, application->ended,
                        std::ssize(application->attempts), application->allocatedContainers,
                        application->preemptedContainers);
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
                m_table.add(time, queue.path, user);
                for (const NamedMetric& metric : namedMetrics(queue, user, types, state.demandKnown)) {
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
        begin({"added_ms", "removed_ms"});
        forEachMoment([&](Millis time, const ClusterState& state) {
            for (const NodeRecord& node : state.nodes) {
                if (node.added) {
                    m_table.add(time, node.name, node.rack, state.partitions[indexOf(node.partition)].name);
                    for (const Resource& amount : {node.capacity, node.used, node.reserved}) {
                        addResource(amount);
                    }
                    m_table.add(node.added, node.removed);
                    endRow();
                }
            }
        });
    }

    void rounds()
    {
        begin({"round", "time_ms", "reclaim_memory_mb", "reclaim_vcores", "warned", "killed"});
        m_reader.forEachRound([&](const RoundRecord& round) {
            m_table.add(round.number, round.time, round.reclaim.memoryMiB(), round.reclaim.vcores(), round.warned,
                        round.killed);
            endRow();
        });
    }

    void roundQueues()
    {
        static constexpr std::array<std::pair<const char*, Resource RoundRow::*>, 9> amounts{{
            {"used_", &RoundRow::used},
            {"pending_", &RoundRow::pending},
            {"reserved_", &RoundRow::reserved},
            {"guaranteed_", &RoundRow::guaranteed},
            {"ideal_", &RoundRow::ideal},
            {"excess_", &RoundRow::excess},
            {"reclaim_", &RoundRow::target},
            {"untouchable_", &RoundRow::untouchable},
            {"preemptable_", &RoundRow::preemptable},
        }};
        m_columns = {"round", "time_ms", "queue", "partition"};
        for (const auto& [prefix, amount] : amounts) {
            addResourceColumns(prefix);
        }
        begin({});
        const ClusterState& head = m_reader.head();
        m_reader.forEachRound([&](const RoundRecord& round) {
            for (const RoundRow& row : round.table ? *round.table : RoundTable{}) {
                requireIntact(indexOf(row.queue) < head.queues.size());
                const bool declared = indexOf(row.partition) < head.partitions.size();
                m_table.add(round.number, round.time, head.queues[indexOf(row.queue)].path,
                            declared ? std::optional(head.partitions[indexOf(row.partition)].name) : std::nullopt);
                for (const auto& [prefix, amount] : amounts) {
                    addResource(row.*amount);
                }
                endRow();
            }
        });
    }

private:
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

    void addResource(const Resource& amount)
    {
        for (std::size_t type = 0; type < m_reader.head().types.count(); ++type) {
            m_table.add(amount[type]);
        }
    }

    void endRow() { m_table.add(stored::nameOf(m_reader.info().provenance)); }

    template <class Visit>
    void forEachMoment(const Visit& visit)
    {
        const TimeRange recorded = m_reader.recorded();
        const Millis last = recorded.start + std::min(m_request.at.value_or(Millis::max()), recorded.length());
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
        PendingFile pending(path, {request.recording});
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
    return guarded(path, write).and_then([](Result<> written) { return written; });
}

} // namespace yarnscope
