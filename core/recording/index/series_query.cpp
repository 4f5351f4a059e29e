#include "core/recording/index/series_query.h"

#include "core/recording/storage/columns.h"

#include <algorithm>

namespace yarnscope {

Millis seriesStep(TimeRange range, int pixels)
{
    const Millis least = (range.length() + Millis(std::max(pixels, 1) - 1)) / std::max(pixels, 1);
    for (const int step : {1, 2, 4, 8, 16, 32, 64, 125, 250, 500}) {
        if (Millis(step) >= least) {
            return Millis(step);
        }
    }
    Millis step = resolutionOf(0);
    while (step < least) {
        step *= 2;
    }
    return step;
}

SeriesAssembler::SeriesAssembler(const SeriesQuery& query, Millis step, TimeRange recorded)
    : m_set{.range = query.range, .step = step, .resourceType = std::min(query.resourceType, maxResourceTypes - 1)},
      m_queues(query.queues),
      m_recorded{recorded.start, recorded.end + Millis(1)}
{
    const Millis first = std::max(query.range.start, recorded.start);
    const Millis end = std::min(query.range.end, m_recorded.end);
    m_set.start = floorTo(first, step);
    m_set.columns = first < end ? static_cast<std::size_t>((end - m_set.start + step - Millis(1)) / step) : 0;
    m_tracks.try_emplace(blindnessKey);
    want(rootQueue);
    for (const QueueId queue : m_queues) {
        want(queue);
    }
}

void SeriesAssembler::want(QueueId queue)
{
    for (std::size_t index = 0; index < amountCount; ++index) {
        m_tracks.try_emplace(seriesKey(queue, static_cast<Amount>(index), m_set.resourceType));
    }
    for (std::size_t index = 0; index < tallyCount; ++index) {
        m_tracks.try_emplace(seriesKey(queue, static_cast<Tally>(index)));
    }
}

void SeriesAssembler::add(const SeriesChunk& chunk)
{
    const TimeRange wanted = span();
    for (const auto& [key, source] : chunk.tracks) {
        const auto found = m_tracks.find(key);
        if (found == m_tracks.end()) {
            continue;
        }
        Track& track = found->second;
        const std::vector<SeriesPoint>& points = source.points;
        auto point = std::ranges::lower_bound(points, wanted.start, {}, &SeriesPoint::time);
        if (track.points.empty()) {
            track.opening = point == points.begin() ? source.opening : std::prev(point)->last;
        }
        for (; point != points.end() && point->time < wanted.end; ++point) {
            track.add(*point, m_set.step);
        }
    }
}

std::vector<AmountColumn> SeriesAssembler::amountColumns(const Track& track) const
{
    std::vector<AmountColumn> columns(m_set.columns);
    double held = track.opening ? static_cast<double>(*track.opening) : unknownValue;
    auto point = track.points.begin();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Millis time = m_set.timeOf(index);
        if (point == track.points.end() || point->time != time) {
            columns[index] = {.min = held, .max = held, .last = held, .mean = held};
            continue;
        }
        const auto last = static_cast<double>(point->last);
        // fmin and fmax pass over an unknown.
        const double min = std::fmin(held, static_cast<double>(point->min));
        const double max = std::fmax(held, static_cast<double>(point->max));
        const Millis end = std::min(time + m_set.step, m_recorded.end);
        const double area = last * static_cast<double>((end - time).count()) + point->excess;
        const double mean = area / static_cast<double>((end - std::max(time, m_recorded.start)).count());
        // Where the value became known within the column, the time before must not drag the mean down.
        columns[index] = {.min = min, .max = max, .last = last, .mean = std::fmin(std::fmax(mean, min), max)};
        held = last;
        ++point;
    }
    return columns;
}

std::vector<double> SeriesAssembler::tallyColumns(const Track& track) const
{
    std::vector<double> columns(m_set.columns, unknownValue);
    std::optional<std::int64_t> total = track.opening;
    auto point = track.points.begin();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const std::int64_t before = total.value_or(0);
        if (point != track.points.end() && point->time == m_set.timeOf(index)) {
            total = (point++)->last;
        }
        if (total) {
            columns[index] = static_cast<double>(wrappingMinus(*total, before));
        }
    }
    return columns;
}

/// For each column, what was not seen at either of its ends.
std::vector<std::int64_t> SeriesAssembler::blindColumns() const
{
    const Track& track = m_tracks.at(blindnessKey);
    std::vector<std::int64_t> columns(m_set.columns);
    std::int64_t held = track.opening.value_or(0);
    auto point = track.points.begin();
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Millis time = m_set.timeOf(index);
        // Nothing is seen before the recording begins.
        const std::int64_t before = time <= m_recorded.start ? -1 : held;
        if (point != track.points.end() && point->time == time) {
            held = (point++)->last;
        }
        columns[index] = before & held;
    }
    return columns;
}

QueueSeries SeriesAssembler::seriesOf(QueueId queue, const std::vector<std::int64_t>& blind) const
{
    QueueSeries series{.queue = queue};
    for (std::size_t index = 0; index < amountCount; ++index) {
        const SeriesKey key = seriesKey(queue, static_cast<Amount>(index), m_set.resourceType);
        series.amounts[index] = amountColumns(m_tracks.at(key));
    }
    for (std::size_t index = 0; index < tallyCount; ++index) {
        series.tallies[index] = tallyColumns(m_tracks.at(seriesKey(queue, static_cast<Tally>(index))));
    }
    for (std::size_t column = 0; column < blind.size(); ++column) {
        for (std::size_t index = 0; blind[column] != 0 && index < amountCount; ++index) {
            if ((blind[column] & blindnessTo(static_cast<Amount>(index))) != 0) {
                series.amounts[index][column] = {};
            }
        }
        for (std::size_t index = 0; blind[column] != 0 && index < tallyCount; ++index) {
            double& count = series.tallies[index][column];
            if ((blind[column] & blindnessTo(static_cast<Tally>(index))) != 0 && count == 0) {
                count = unknownValue;
            }
        }
    }
    return series;
}

SeriesSet SeriesAssembler::finish()
{
    const std::vector<std::int64_t> blind = blindColumns();
    m_set.cluster = seriesOf(rootQueue, blind);
    for (const QueueId queue : m_queues) {
        m_set.queues.push_back(seriesOf(queue, blind));
    }
    return std::move(m_set);
}

} // namespace yarnscope
