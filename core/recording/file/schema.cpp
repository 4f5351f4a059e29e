#include "core/recording/file/schema.h"

#include "core/recording/storage/storage_failure.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace yarnscope {

namespace {

/// "YRNS"
constexpr std::uint32_t sqliteApplicationId = 0x59524E53;

// docs/recording.md describes every column.
constexpr const char* schemaTables = R"(
CREATE TABLE recording (title TEXT, description TEXT, provenance TEXT, seed TEXT, hadoop_version TEXT,
    start_ms INTEGER, end_ms INTEGER, closed INTEGER, scheduler TEXT, time_zone TEXT, utc_offset_seconds INTEGER,
    first_segment INTEGER);
CREATE TABLE arguments (option TEXT, value TEXT);
CREATE TABLE sources (name TEXT, content TEXT);
CREATE TABLE source_files (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE notes (kind TEXT, text TEXT, file TEXT, line INTEGER, position INTEGER, phrase BLOB);
CREATE TABLE skipped_lines (file TEXT, lines INTEGER, examples TEXT);
CREATE TABLE gaps (start_ms INTEGER, end_ms INTEGER, cause TEXT);
CREATE TABLE restarts (time_ms INTEGER);
CREATE TABLE interventions (time_ms INTEGER, change TEXT);
CREATE TABLE settings (configuration INTEGER, time_ms INTEGER, name TEXT, value TEXT, file TEXT, line INTEGER,
    position INTEGER, PRIMARY KEY (configuration, name)) WITHOUT ROWID;
CREATE TABLE resource_types (id INTEGER PRIMARY KEY, name TEXT);
CREATE TABLE partitions (id INTEGER PRIMARY KEY, name TEXT, is_exclusive INTEGER);
CREATE TABLE queues (id INTEGER PRIMARY KEY, path TEXT, parent INTEGER, colour_slot INTEGER, colour_shade INTEGER);
CREATE TABLE nodes (id INTEGER PRIMARY KEY, name TEXT, rack TEXT, partition_id INTEGER, memory_mb INTEGER,
    vcores INTEGER, further TEXT, added_ms INTEGER, removed_ms INTEGER, health TEXT, health_report TEXT);
CREATE TABLE applications (sequence INTEGER PRIMARY KEY, id INTEGER UNIQUE, application TEXT, name TEXT, user TEXT,
    queue_id INTEGER, queue TEXT, priority INTEGER, state TEXT, refusal TEXT, submitted_ms INTEGER,
    launched_ms INTEGER, finished_ms INTEGER, containers_allocated INTEGER, containers_killed INTEGER,
    type TEXT, diagnostics TEXT, untold INTEGER, citations BLOB);
CREATE TABLE attempts (application_id INTEGER, attempt INTEGER, started_ms INTEGER, activated_ms INTEGER,
    launched_ms INTEGER, finished_ms INTEGER, outcome TEXT);
CREATE INDEX attempts_by_application ON attempts (application_id);
CREATE TABLE container_rows (id INTEGER PRIMARY KEY, kind INTEGER, application_id INTEGER, number INTEGER,
    node_id INTEGER, start_ms INTEGER, acquired_after INTEGER, running_after INTEGER, finished_after INTEGER);
CREATE TABLE container_kinds (id INTEGER PRIMARY KEY, attempt INTEGER, epoch INTEGER, queue_id INTEGER,
    partition_id INTEGER, memory_mb INTEGER, vcores INTEGER, further TEXT, priority INTEGER, request_id INTEGER,
    locality INTEGER, master INTEGER, reserved INTEGER, allocated INTEGER, exit_status INTEGER, cause INTEGER,
    cause_inferred INTEGER, untold INTEGER, detailed INTEGER, reported INTEGER);
CREATE TABLE container_details (container_row INTEGER PRIMARY KEY, allocated_after INTEGER, victim INTEGER,
    citations BLOB);
CREATE TABLE container_reports (container_row INTEGER PRIMARY KEY, node_created_ms INTEGER,
    localization_started_ms INTEGER, localization_finished_ms INTEGER, node_finished_ms INTEGER, localized INTEGER,
    used_memory_mb INTEGER, used_cpu_percent REAL, node_state TEXT, manager_state TEXT, diagnostics TEXT);
CREATE TABLE warnings (container_row INTEGER, position INTEGER, warned_ms INTEGER, spared_ms INTEGER,
    PRIMARY KEY (container_row, position)) WITHOUT ROWID;
CREATE TABLE rounds (number INTEGER PRIMARY KEY, time_ms INTEGER, reclaim_memory_mb INTEGER, reclaim_vcores INTEGER,
    warned INTEGER, killed INTEGER, queues BLOB, selected INTEGER, source_file INTEGER, source_line INTEGER,
    source_position INTEGER);
CREATE TABLE victims (round INTEGER, container TEXT, killed INTEGER);
CREATE TABLE segments (id INTEGER PRIMARY KEY, start_ms INTEGER, application_rows INTEGER, container_rows INTEGER,
    container_kinds INTEGER, keyframe BLOB);
CREATE TABLE journal (segment INTEGER PRIMARY KEY, events BLOB);
CREATE TABLE journal_tail (position INTEGER PRIMARY KEY, events BLOB);
CREATE TABLE series (id INTEGER PRIMARY KEY, level INTEGER, first_segment INTEGER, last_segment INTEGER);
CREATE TABLE series_points (series INTEGER, bundle INTEGER, points BLOB, PRIMARY KEY (series, bundle));
CREATE TABLE spans (segment INTEGER, bundle INTEGER, spans BLOB, PRIMARY KEY (segment, bundle));
CREATE TABLE outlines (segment INTEGER PRIMARY KEY, outline BLOB, racks BLOB);

CREATE VIEW containers AS SELECT c.id,
    'container_' || iif(epoch > 0, printf('e%02d_', epoch), '') || substr(a.application, 13)
        || printf('_%02d_%06d', attempt, number) AS container,
    a.application, nullif(q.path, 'root.?') AS queue, nullif(a.user, '') AS user, nullif(n.name, '?') AS node,
    p.name AS partition_name, k.memory_mb, k.vcores, k.further,
    k.priority, CASE locality WHEN 0 THEN 'node' WHEN 1 THEN 'rack' WHEN 2 THEN 'off-switch' END AS locality, master,
    iif(reserved, start_ms, NULL) AS reserved_ms,
    iif(k.untold & 8, NULL, start_ms + iif(reserved,
        (SELECT allocated_after FROM container_details WHERE container_row = c.id), 0)) AS allocated_ms,
    start_ms + acquired_after AS acquired_ms, start_ms + ifnull(acquired_after, 0) + running_after AS running_ms,
    (SELECT max(warned_ms) FROM warnings w WHERE w.container_row = c.id) AS warned_ms,
    iif(k.untold & 16, NULL, start_ms + finished_after) AS finished_ms, exit_status,
    CASE cause WHEN 0 THEN 'exited' WHEN 1 THEN 'released' WHEN 2 THEN 'preempted' WHEN 3 THEN 'node-lost'
        WHEN 4 THEN 'attempt-ended' WHEN 5 THEN 'manager-restarted' END AS cause
FROM container_rows c JOIN container_kinds k ON k.id = c.kind JOIN applications a ON a.id = c.application_id
    JOIN queues q ON q.id = k.queue_id LEFT JOIN nodes n ON n.id = c.node_id
    LEFT JOIN partitions p ON p.id = k.partition_id
WHERE allocated;
)";

class SqliteHeader {
public:
    explicit SqliteHeader(std::istream& file)
    {
        file.read(m_bytes.data(), static_cast<std::streamsize>(m_bytes.size()));
    }

    [[nodiscard]] bool hasMagic() const { return m_bytes.starts_with(std::string_view("SQLite format 3\0", 16)); }
    [[nodiscard]] std::uint32_t userVersion() const { return bigEndianAt(60); }
    [[nodiscard]] std::uint32_t applicationId() const { return bigEndianAt(68); }

private:
    [[nodiscard]] std::uint32_t bigEndianAt(std::size_t offset) const
    {
        std::uint32_t value = 0;
        for (const char byte : m_bytes.substr(offset, 4)) {
            value = (value << 8U) | static_cast<unsigned char>(byte);
        }
        return value;
    }

    std::string m_bytes = std::string(100, '\0');
};

} // namespace

bool looksLikeRecording(const std::string& path)
{
    // Looking into a pipe would eat its first bytes.
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored)) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    return SqliteHeader(file).hasMagic();
}

void requireNoOtherFileAt(const std::string& path)
{
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored)) {
        return;
    }
    std::ifstream file(path, std::ios::binary);
    const SqliteHeader header(file);
    if (!header.hasMagic() || header.applicationId() != sqliteApplicationId) {
        throw StorageFailure(phrase(
            "Recording", "This file exists and is not a recording, so it is not replaced. Choose another name."));
    }
    if (header.userVersion() > recordingVersion) {
        requireReadableRecording(path);
    }
}

void requireReadableRecording(const std::string& path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw StorageFailure(
            phrase("Recording", "The file cannot be read: %1.").arg(std::generic_category().message(errno)));
    }
    const SqliteHeader header(file);
    if (!header.hasMagic()) {
        throw StorageFailure(phrase("Recording", "This is not a recording."));
    }
    requireIntact(file.good());
    if (header.applicationId() != sqliteApplicationId) {
        throw StorageFailure(phrase("Recording", "This is another program's SQLite database, not a recording."));
    }
    if (header.userVersion() > recordingVersion) {
        throw StorageFailure(
            phrase("Recording", "A newer yarnscope wrote this recording, in format %1. This one reads up to format %2.")
                .arg(header.userVersion())
                .arg(recordingVersion));
    }
}

void requireOwnTables(const Database& database)
{
    constexpr std::string_view opening = "CREATE TABLE ";
    const std::string_view schema = schemaTables;
    Statement stored = database.prepare("SELECT sql FROM sqlite_master WHERE name = ? AND type = 'table'");
    for (std::size_t start = schema.find(opening); start != std::string_view::npos;
         start = schema.find(opening, start + 1)) {
        const std::string_view sql = schema.substr(start, schema.find(';', start) - start);
        const std::string name(sql.substr(opening.size(), sql.find(" (") - opening.size()));
        if (!stored.with(name).next() || stored.take<std::string>() != sql) {
            throw StorageFailure(
                phrase("Recording", "The recording is damaged: its table “%1” is missing or was changed.").arg(name));
        }
    }
}

void createSchema(Database& database)
{
    // The file gets its name only once it is complete, so until then there is nothing to protect from a power cut.
    // The marks go in before the log begins, so that they are in the file's own header.
    database.execute("PRAGMA synchronous = OFF; BEGIN; PRAGMA application_id = " + std::to_string(sqliteApplicationId) +
                     "; PRAGMA user_version = " + std::to_string(recordingVersion) + ';' + schemaTables +
                     "COMMIT; PRAGMA journal_mode = WAL");
}

void makeDurable(Database& database)
{
    database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
}

bool makeSelfContained(Database& database)
{
    // Only the header changes, and a journal on disk would keep readers out if the process ended now. The last write
    // is there for the sync that its commit makes.
    return database.executeUnlessLocked(
        "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL; PRAGMA application_id = " +
        std::to_string(sqliteApplicationId));
}

} // namespace yarnscope
