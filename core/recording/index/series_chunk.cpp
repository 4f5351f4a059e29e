#include "core/recording/index/series_chunk.h"

#include "core/recording/storage/bytes.h"
#include "core/recording/storage/storage_failure.h"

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

QueueId queueOfSeries(SeriesKey key)
{
    return static_cast<QueueId>(key / keysPerQueue);
}

enum SeriesColumn : std::uint8_t { SeriesKeys, SeriesPoints, SeriesTimes, SeriesTallies, FirstAmountColumn };
enum AmountField : std::uint8_t { AmountOpening, AmountLast, AmountMin, AmountMax, AmountExcess, AmountFields };
constexpr std::size_t seriesColumns = FirstAmountColumn + 4 * AmountFields;

/// Memory comes in round numbers, unless it is an ideal share, so those kinds each have columns of their own.
std::size_t firstColumnOf(SeriesKey key)
{
    const std::size_t slot = key % keysPerQueue - firstAmountKey;
    const bool isIdeal = slot / maxResourceTypes == indexOf(Amount::Ideal);
    return FirstAmountColumn + AmountFields * ((slot % maxResourceTypes == 0 ? 0U : 1U) + (isIdeal ? 2U : 0U));
}

void encodeTrack(Encoder& encoder, SeriesKey key, const Track& track, Millis resolution, Millis origin)
{
    constexpr double largest = 9e18;
    const bool tally = isTally(key);
    const std::size_t first = tally ? 0 : firstColumnOf(key);
    encoder.column(SeriesKeys, key);
    encoder.column(SeriesPoints, 2 * track.points.size() + (track.opening ? 1 : 0));
    if (track.opening) {
        tally ? encoder(*track.opening) : encoder.column(first + AmountOpening, *track.opening);
    }
    Millis time = origin;
    std::int64_t before = track.opening.value_or(0);
    for (const SeriesPoint& point : track.points) {
        encoder.column(SeriesTimes, (point.time - time) / resolution);
        encoder.column(tally ? std::size_t{SeriesTallies} : first + AmountLast, wrappingMinus(point.last, before));
        if (!tally) {
            encoder.column(first + AmountMin, wrappingMinus(point.last, point.min));
            encoder.column(first + AmountMax, wrappingMinus(point.max, point.last));
            encoder.column(first + AmountExcess, std::llround(std::clamp(point.excess, -largest, largest)));
        }
        time = point.time;
        before = point.last;
    }
}

void decodeTrack(Decoder& decoder, SeriesKey key, Track& track, Millis resolution, Millis origin)
{
    const bool tally = isTally(key);
    const std::size_t first = tally ? 0 : firstColumnOf(key);
    const auto header = decoder.column<std::size_t>(SeriesPoints);
    requireIntact(header / 2 <= decoder.leftIn(SeriesTimes));
    track.points.resize(header / 2);
    track.opening.reset();
    if (header % 2 == 1) {
        track.opening = tally ? decoder.take<std::int64_t>() : decoder.column(first + AmountOpening);
    }
    Millis time = origin;
    std::int64_t last = track.opening.value_or(0);
    for (SeriesPoint& point : track.points) {
        const auto buckets = decoder.column<std::uint32_t>(SeriesTimes);
        time = checkedTime(wrappingPlus(time.count(), wrappingTimes(resolution.count(), buckets)));
        last = wrappingPlus(last, decoder.column(tally ? std::size_t{SeriesTallies} : first + AmountLast));
        point = {.time = time, .min = last, .max = last, .last = last};
        if (!tally) {
            point.min = wrappingMinus(last, decoder.column(first + AmountMin));
            point.max = wrappingPlus(last, decoder.column(first + AmountMax));
            point.excess = decoder.column<double>(first + AmountExcess);
        }
    }
}

} // namespace

Millis floorTo(Millis time, Millis step)
{
    const Millis rest = time % step;
    return time - (rest < Millis{} ? rest + step : rest);
}

void Track::add(const SeriesPoint& point, Millis resolution)
{
    if (points.empty() || point.time - points.back().time >= resolution) {
        const Millis bucket = floorTo(point.time, resolution);
        const std::int64_t before = points.empty() ? opening.value_or(0) : points.back().last;
        points.push_back({.time = bucket, .min = point.min, .max = point.max, .last = before});
    }
    SeriesPoint& merged = points.back();
    const double drop = static_cast<double>(merged.last) - static_cast<double>(point.last);
    merged.excess += drop * static_cast<double>((point.time - merged.time).count()) + point.excess;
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

std::size_t SeriesChunk::bytesHeld() const
{
    constexpr std::size_t trackBytes = 96;
    return points() * sizeof(SeriesPoint) + tracks.size() * trackBytes;
}

std::vector<std::string> SeriesChunk::encode() const
{
    std::vector<std::vector<SeriesKey>> bundles;
    std::optional<Millis> earliest;
    for (const auto& [key, track] : tracks) {
        const std::size_t bundle = seriesBundleOf(queueOfSeries(key));
        bundles.resize(std::max(bundles.size(), bundle + 1));
        bundles[bundle].push_back(key);
        if (!track.points.empty()) {
            earliest = std::min(earliest.value_or(Millis::max()), track.points.front().time);
        }
    }
    const Millis origin = earliest.value_or(Millis{});
    std::vector<std::string> encoded;
    for (std::vector<SeriesKey>& keys : bundles) {
        std::ranges::sort(keys);
        Encoder encoder(seriesColumns);
        encoder(resolution, origin);
        for (const SeriesKey key : keys) {
            encodeTrack(encoder, key, tracks.at(key), resolution, origin);
        }
        encoded.push_back(encoder.packed());
    }
    return encoded;
}

std::vector<SeriesChunk> SeriesChunk::decode(std::string_view bytes, std::span<const QueueId> queues)
{
    Decoder decoder(bytes, seriesColumns);
    const auto resolution = decoder.take<Millis>();
    const auto origin = decoder.take<Millis>();
    requireIntact(resolution > Millis{});
    std::vector<SeriesChunk> chunks(queues.size(), {.resolution = resolution});
    const QueueId last = queues.empty() ? rootQueue : std::ranges::max(queues);
    Track passedOver;
    while (decoder.leftIn(SeriesKeys) > 0) {
        const auto key = decoder.column<SeriesKey>(SeriesKeys);
        if (queueOfSeries(key) > last) {
            break;
        }
        const auto place = static_cast<std::size_t>(std::ranges::find(queues, queueOfSeries(key)) - queues.begin());
        decodeTrack(decoder, key, place < chunks.size() ? chunks[place].tracks[key] : passedOver, resolution, origin);
    }
    return chunks;
}

} // namespace yarnscope
