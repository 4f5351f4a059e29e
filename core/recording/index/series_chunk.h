#pragma once

#include "core/model/resource.h"
#include "core/recording/series.h"

#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace yarnscope {

/// Rounds towards the past, also before 1970.
Millis floorTo(Millis time, Millis step);

/// What a value did in one bucket of time, in which it changed.
struct SeriesPoint {
    /// The bucket's start.
    Millis time{};
    /// Of the values that it took on.
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::int64_t last = 0;
    /// The area, in milliseconds, between the value and `last`. Later time at `last` adds nothing to it, and
    /// time before the value was known counts as if it had been 0.
    double excess = 0;
};

/// A step function. A tally is one too: its running total.
struct Track {
    /// The value before the first point, if known.
    std::optional<std::int64_t> opening;
    std::vector<SeriesPoint> points;

    /// Adds a point of this or a finer resolution, no earlier than the last.
    void add(const SeriesPoint& point, Millis resolution);
};

using SeriesKey = std::uint32_t;
SeriesKey seriesKey(QueueId queue, Amount amount, std::size_t resourceType);
SeriesKey seriesKey(QueueId queue, Tally tally);

/// One more track says which series the source could not see, with a bit for each kind. It is 0 where it is missing.
inline constexpr SeriesKey blindnessKey = 31;

constexpr std::int64_t blindnessTo(Amount amount)
{
    return std::int64_t{1} << indexOf(amount);
}

constexpr std::int64_t blindnessTo(Tally tally)
{
    return std::int64_t{1} << (16 + indexOf(tally));
}

/// Every series over one stretch of a recording, at one resolution.
struct SeriesChunk {
    Millis resolution{1};
    std::unordered_map<SeriesKey, Track> tracks;

    /// Adds the stretch that follows, from a chunk of this or a finer resolution.
    void append(const SeriesChunk& later);
    [[nodiscard]] std::size_t points() const;
    [[nodiscard]] std::size_t bytesHeld() const;

    /// One string for each bundle of queues, so that a chart of a few queues reads little else.
    [[nodiscard]] std::vector<std::string> encode() const;
    /// Gives a chunk for each of `queues`, which must be of that bundle.
    static std::vector<SeriesChunk> decode(std::string_view bytes, std::span<const QueueId> queues);
};

constexpr std::size_t seriesBundleOf(QueueId queue)
{
    constexpr std::size_t queuesPerBundle = 16;
    return indexOf(queue) / queuesPerBundle;
}

/// Stored chunks come in levels, each eight times as coarse as the one before.
inline constexpr int seriesLevels = 5;

constexpr Millis resolutionOf(int level)
{
    return Millis(std::int64_t{1000} << (3 * level));
}

/// Among so many queues nearly every change has a second of its own, and series at that level would be the largest
/// part of the file.
inline constexpr std::size_t manyQueues = 200;

/// Of the stored chunks.
constexpr int finestLevelFor(std::size_t queues)
{
    return queues > manyQueues ? 1 : 0;
}

/// Of those that are worked out from a journal.
constexpr Millis replayedResolutionFor(std::size_t queues)
{
    return Millis(queues > manyQueues ? 250 : 1);
}

} // namespace yarnscope
