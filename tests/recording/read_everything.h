#pragma once

#include "core/recording/timeline_reader.h"
#include "tests/recording/stories.h"

namespace yarnscope::testing {

/// The columns whose data is packed behind a checksum, as TABLE.COLUMN.
inline constexpr std::array packedColumns{"segments.keyframe", "journal.events", "series_points.points", "spans.spans",
                                          "outlines.outline",  "outlines.racks", "rounds.queues"};

struct PackedValue {
    /// Takes the new value.
    std::string update;
    std::string packed;
};

inline std::vector<PackedValue> packedValuesIn(const Database& database, const std::string& place)
{
    const std::string table = place.substr(0, place.find('.'));
    const std::string column = place.substr(table.size() + 1);
    const std::string query = "SELECT rowid, " + column + " FROM " + table + " WHERE " + column + " NOT NULL";
    const std::string update = "UPDATE " + table + " SET " + column + " = ? WHERE rowid = ";
    std::vector<PackedValue> values;
    for (Statement row = database.prepare(query); row.next();) {
        std::int64_t id = 0;
        PackedValue& value = values.emplace_back();
        row.read(id, value.packed);
        value.update = update + std::to_string(id);
    }
    return values;
}

/// Unpacks every one of those columns.
inline void readEverything(const std::string& path)
{
    Reader reader(path);
    const TimeRange range{reader.recorded().start, reader.recorded().end + Millis(1)};
    for (int part = 0; part <= 3; ++part) {
        for (const auto& [id, container] : reader.stateAt(range.start + range.length() * part / 3).containers) {
            std::ignore = reader.findContainer(id);
        }
    }
    reader.series({range, 4, 0, {queueX}});
    reader.series({range, 1000, 0, {queueX}});
    for (const Grouping grouping : {Grouping::ByNode, Grouping::ByApplication}) {
        readTimeline(reader, {range, 100, {.grouping = grouping, .count = 50}, queueA});
    }
    reader.spans().forEachRackSummary(range, {}, [](const RackSummary&) {});
    reader.forEachRound([](const RoundRecord&) {});
    reader.forEachAllocation([](const ContainerRecord&) {});
}

} // namespace yarnscope::testing
