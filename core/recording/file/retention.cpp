#include "core/recording/file/retention.h"

namespace yarnscope {

namespace {

/// The last row of a table stays, or SQLite would number its rows from 1 again.
constexpr const char* deleteBeforeFirstSegment = R"(
CREATE TEMP VIEW IF NOT EXISTS first AS SELECT * FROM segments WHERE id = (SELECT first_segment FROM recording);
DELETE FROM journal WHERE segment < (SELECT id FROM first);
DELETE FROM series WHERE last_segment < (SELECT id FROM first) AND id < (SELECT max(id) FROM series);
DELETE FROM series_points WHERE series NOT IN (SELECT id FROM series);
DELETE FROM spans WHERE segment < (SELECT id FROM first);
DELETE FROM outlines WHERE segment < (SELECT id FROM first);
DELETE FROM container_kinds WHERE id < (SELECT container_kinds FROM first);
DELETE FROM container_details WHERE container_row < (SELECT container_rows FROM first);
DELETE FROM container_rows WHERE id < (SELECT container_rows FROM first);
DELETE FROM warnings WHERE container_row < (SELECT container_rows FROM first);
DELETE FROM container_reports WHERE container_row < (SELECT container_rows FROM first);
DELETE FROM attempts WHERE application_id IN
    (SELECT id FROM applications WHERE sequence < (SELECT application_rows FROM first));
DELETE FROM applications WHERE sequence < (SELECT application_rows FROM first);
DELETE FROM victims WHERE round IN (SELECT number FROM rounds WHERE time_ms < (SELECT start_ms FROM first));
DELETE FROM rounds WHERE time_ms < (SELECT start_ms FROM first);
DELETE FROM gaps WHERE end_ms < (SELECT start_ms FROM first);
DELETE FROM restarts WHERE time_ms < (SELECT start_ms FROM first);
DELETE FROM settings WHERE configuration <
    (SELECT max(configuration) FROM settings WHERE time_ms < (SELECT start_ms FROM first));
DELETE FROM segments WHERE id < (SELECT first_segment FROM recording);
)";

} // namespace

Millis forgetBefore(Database& database, Millis time, Millis start)
{
    std::int64_t segment = 0;
    Millis newStart{};
    {
        Statement row =
            database.prepare("SELECT id, start_ms FROM segments WHERE start_ms > ? AND start_ms <= ? ORDER BY id DESC");
        if (!row.with(start, time).next()) {
            return start;
        }
        row.read(segment, newStart);
    }
    database.execute(deleteBeforeFirstSegment);
    database.prepare("UPDATE recording SET first_segment = ?").run(segment);
    return newStart;
}

} // namespace yarnscope
