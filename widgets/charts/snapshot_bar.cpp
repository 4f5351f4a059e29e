#include "widgets/charts/snapshot_bar.h"

#include "widgets/common/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace yarnscope {
namespace {

void keepLastColumn(QueueSeries& queue)
{
    for (std::vector<AmountColumn>& columns : queue.amounts) {
        const double last = columns.back().last;
        columns = {{.min = last, .max = last, .last = last, .mean = last}};
    }
    std::ranges::fill(queue.tallies, std::vector{unknownValue});
}

} // namespace

std::optional<SeriesSet> widenedSnapshot(const SeriesSet& series, TimeRange recorded, const TimeScale& scale)
{
    constexpr double barPixels = 140;
    const Millis length = std::max(scale.lengthOf(barPixels), Millis(1));
    const std::vector<AmountColumn>& used = series.cluster.of(Amount::Used);
    if (!used.back().isKnown() || series.timeOf(series.columns) < recorded.end ||
        series.step * std::ranges::count_if(used, &AmountColumn::isKnown) > length / 2) {
        return std::nullopt;
    }
    SeriesSet widened = series;
    widened.start = std::max(recorded.end + Millis(1) - length, recorded.start);
    widened.step = length;
    widened.columns = 1;
    keepLastColumn(widened.cluster);
    std::ranges::for_each(widened.queues, keepLastColumn);
    return widened;
}

void labelSnapshot(ChartData& chart)
{
    chart.end = chart.timeOf(1);
    double total = 0;
    for (const ChartSeries& series : chart.series) {
        total += series.shape == Shape::Stacked ? std::fmax(series.values.front(), 0) : 0;
    }
    // The names of guides stand at the left edge, where there may be no bar.
    std::erase_if(chart.series, [](const ChartSeries& series) { return isGuide(series.shape); });
    if (total > 0) {
        chart.series.push_back(
            {.name = QCoreApplication::translate("Charts", "one snapshot"),
             .fullName = QCoreApplication::translate("Charts", "The only moment that the source tells"),
             .colour = theme().text,
             .shape = Shape::Line,
             .values = {total}});
    }
}

} // namespace yarnscope
