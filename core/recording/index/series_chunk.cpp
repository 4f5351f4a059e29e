#include "core/recording/index/series_chunk.h"

#include "core/recording/file/bytes.h"
#include "core/recording/file/storage_failure.h"

#include <algorithm>

namespace yarnscope {

namespace {

// These are part of the file format, and leave room for more kinds of series.
constexpr SeriesKey keysPerQueue = 128;
constexpr SeriesKey firstAmountKey = 32;

bool isTally(SeriesKey key)
{
    return key % keysPerQueue < firstAmountKey;
}

/// Field by field, since like values compress better together.
void encodeTrack(Encoder& encoder, const Track& track, Millis resolution, bool tally)
{
    encoder(track.opening, track.points.size());
    Millis time{};
    for (const SeriesPoint& point : track.points) {
        encoder((point.time - time) / resolution);
        time = point.time;
    }
    std::int64_t last = track.opening.value_or(0);
    for (const SeriesPoint& point : track.points) {
        encoder(wrappingMinus(point.last, last));
        last = point.last;
    }
    if (tally) {
        return;
    }
    for (const SeriesPoint& point : track.points) {
        encoder(wrappingMinus(point.last, point.min), wrappingMinus(point.max, point.last));
    }
    constexpr double largest = 9e18;
    for (const SeriesPoint& point : track.points) {
        encoder(std::llround(std::clamp(point.excess, -largest, largest)));
    }
}

Track decodeTrack(Decoder& decoder, Millis resolution, bool tally)
{
    Track track;
    decoder(track.opening);
    track.points.resize(decoder.takeCount());
    Millis time{};
    for (SeriesPoint& point : track.points) {
        point.time = time += resolution * decoder.take<std::int64_t>();
    }
    std::int64_t last = track.opening.value_or(0);
    for (SeriesPoint& point : track.points) {
        point.min = point.max = point.last = last = wrappingPlus(last, decoder.take<std::int64_t>());
    }
    if (tally) {
        return track;
    }
    for (SeriesPoint& point : track.points) {
        point.min = wrappingMinus(point.last, decoder.take<std::int64_t>());
        point.max = wrappingPlus(point.last, decoder.take<std::int64_t>());
    }
    for (SeriesPoint& point : track.points) {
        point.excess = static_cast<double>(decoder.take<std::int64_t>());
    }
    return track;
}

} // namespace

Millis floorTo(Millis time, Millis step)
{
    const Millis rest = time % step;
    return time - (rest < Millis{} ? rest + step : rest);
}

void Track::add(const SeriesPoint& point, Millis resolution)
{
    const Millis bucket = floorTo(point.time, resolution);
    if (points.empty() || points.back().time != bucket) {
        const std::int64_t before = points.empty() ? opening.value_or(0) : points.back().last;
        points.push_back({.time = bucket, .min = point.min, .max = point.max, .last = before});
    }
    SeriesPoint& merged = points.back();
    const double drop = static_cast<double>(merged.last) - static_cast<double>(point.last);
    merged.excess += drop * static_cast<double>((point.time - bucket).count()) + point.excess;
    merged.min = std::min(merged.min, point.min);
    merged.max = std::max(merged.max, point.max);
    merged.last = point.last;
}

SeriesKey seriesKey(QueueId queue, Amount amount, std::size_t resourceType)
{
    return indexOf(queue) * keysPerQueue + firstAmountKey + indexOf(amount) * maxResourceTypes + resourceType;
}

SeriesKey seriesKey(QueueId queue, Tally tally)
{
    return indexOf(queue) * keysPerQueue + indexOf(tally);
}

void SeriesChunk::append(const SeriesChunk& later)
{
    for (const auto& [key, source] : later.tracks) {
        Track& track = tracks.try_emplace(key, Track{.opening = source.opening}).first->second;
        for (const SeriesPoint& point : source.points) {
            track.add(point, resolution);
        }
    }
}

std::size_t SeriesChunk::points() const
{
    std::size_t count = 0;
    for (const auto& [key, track] : tracks) {
        count += track.points.size();
    }
    return count;
}

std::string SeriesChunk::encode() const
{
    std::vector<SeriesKey> keys;
    keys.reserve(tracks.size());
    for (const auto& [key, track] : tracks) {
        keys.push_back(key);
    }
    std::ranges::sort(keys);

    Encoder encoder;
    encoder(resolution, keys.size());
    SeriesKey previous = 0;
    for (const SeriesKey key : keys) {
        encoder(key - previous);
        previous = key;
        encodeTrack(encoder, tracks.at(key), resolution, isTally(key));
    }
    return compressed(encoder.bytes());
}

SeriesChunk SeriesChunk::decode(std::string_view bytes)
{
    Decoder decoder(decompressed(bytes));
    SeriesChunk chunk{.resolution = decoder.take<Millis>()};
    requireIntact(chunk.resolution > Millis{});
    SeriesKey key = 0;
    for (std::size_t left = decoder.takeCount(); left > 0; --left) {
        key += decoder.take<SeriesKey>();
        chunk.tracks[key] = decodeTrack(decoder, chunk.resolution, isTally(key));
    }
    return chunk;
}

} // namespace yarnscope
