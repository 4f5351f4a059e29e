#include "widgets/charts/chart_data.h"

#include "core/recording/series.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace yarnscope {

namespace {

TimeRange binAt(const ChartData& chart, Millis time)
{
    const Millis start = time - (time % chart.binLength());
    return {start, start + chart.binLength()};
}

/// Of the known columns that overlap the range; unknown if there is none.
double sumOver(const ChartData& chart, const ChartSeries& series, TimeRange range)
{
    double sum = unknownValue;
    std::size_t column = std::max<std::int64_t>(0, (range.start - chart.start) / chart.step);
    for (; column < chart.columns && chart.timeOf(column) < range.end; ++column) {
        if (!std::isnan(series.values[column])) {
            sum = series.values[column] + (std::isnan(sum) ? 0 : sum);
        }
    }
    return sum;
}

double drawnValue(const ChartData& chart, const ChartSeries& series, Millis time)
{
    const auto column = chart.columnAt(time);
    if (!column) {
        return unknownValue;
    }
    if (series.measure == Measure::Level) {
        return series.values[*column];
    }
    const double count = sumOver(chart, series, binAt(chart, chart.timeOf(*column)));
    return isBars(series.shape) ? count : count / std::chrono::duration<double>(chart.binLength()).count();
}

QString formatRate(double perSecond)
{
    constexpr int significant = 2;
    return perSecond >= 10 ? formatCount(std::llround(perSecond))
                           : QLocale().toString(QString::number(perSecond, 'g', significant).toDouble(), 'f',
                                                QLocale::FloatingPointShortest);
}

QString formatDrawn(const ChartData& chart, const ChartSeries& series, double value)
{
    if (std::isnan(value)) {
        return unknownText();
    }
    if (isBars(series.shape)) {
        return formatCount(std::llround(value));
    }
    return series.measure == Measure::Level ? formatAxisValue(chart, value)
                                            : QCoreApplication::translate("Charts", "%1/s").arg(formatRate(value));
}

QString totalReading(const ChartData& chart, const ChartSeries& series, TimeRange range)
{
    const double total = sumOver(chart, series, range);
    if (std::isnan(total)) {
        return unknownText();
    }
    double all = 0;
    for (const ChartSeries& other : chart.series) {
        all += other.measure == Measure::Share ? std::fmax(0, sumOver(chart, other, range)) : 0;
    }
    const QString count = formatCount(std::llround(total));
    return all > 0 ? QStringLiteral("%1 (%2)").arg(count, formatPercent(total / all)) : count;
}

/// Halves of these are round too, for the tick in the middle.
double roundUp(double value, bool binary)
{
    const double base = binary ? 2 : 10;
    const double power = std::pow(base, std::floor(std::log(value) / std::log(base)));
    for (const double factor : binary ? std::vector{1.0, 1.5} : std::vector{1.0, 2.0, 4.0, 6.0, 8.0}) {
        if (power * factor >= value) {
            return power * factor;
        }
    }
    return power * base;
}

QString columnHeading(const ChartData& chart, const ChartSeries& series)
{
    QString name = series.fullName.simplified();
    if (series.measure != Measure::Level) {
        return QCoreApplication::translate("Charts", "%1 (containers)").arg(name);
    }
    return chart.resourceType == 0 ? QStringLiteral("%1 (MiB)").arg(name) : name;
}

} // namespace

std::optional<std::size_t> ChartData::columnAt(Millis time) const
{
    if (columns == 0 || time < start || time > timeOf(columns)) {
        return {};
    }
    return std::min<std::size_t>((time - start) / step, columns - 1);
}

std::vector<ChartPoint> pointsOf(const ChartData& chart, const ChartSeries& series)
{
    std::vector<ChartPoint> points;
    const Millis end = chart.timeOf(chart.columns);
    for (Millis time = chart.start; time < end;) {
        points.push_back({time, drawnValue(chart, series, time)});
        time = series.measure == Measure::Level ? time + chart.step : binAt(chart, time).end;
    }
    if (!points.empty()) {
        points.push_back({std::clamp(chart.end, points.back().time, end), points.back().value});
    }
    return points;
}

std::optional<Burst> burstIn(const std::vector<ChartPoint>& points)
{
    constexpr int busyPoints = 10;
    constexpr double towers = 3;
    const auto peak = std::ranges::max_element(points, {}, [](const ChartPoint& at) { return std::fmax(at.value, 0); });
    double elsewhere = 0;
    int busy = 0;
    for (auto point = points.begin(); point != points.end(); ++point) {
        if (std::abs(point - peak) > 2 && point->value > 0) {
            elsewhere = std::max(elsewhere, point->value);
            ++busy;
        }
    }
    return busy >= busyPoints && peak->value > towers * elsewhere ? std::optional(Burst{*peak, elsewhere})
                                                                  : std::nullopt;
}

QString readingOf(const ChartData& chart, const ChartSeries& series, const ChartCursor& cursor)
{
    if (series.measure == Measure::Total || series.measure == Measure::Share) {
        return totalReading(chart, series, cursor.summed);
    }
    const bool exact = cursor.isPlayhead && series.atPlayhead;
    return formatDrawn(chart, series, exact ? *series.atPlayhead : drawnValue(chart, series, cursor.time));
}

QString describeAt(const ChartData& chart, Millis time)
{
    QStringList lines{chart.step < std::chrono::seconds(1) ? formatPreciseClock(time) : formatClock(time)};
    for (const ChartSeries& series : chart.series) {
        const QString value = formatDrawn(chart, series, drawnValue(chart, series, time));
        lines += isBars(series.shape) ? QCoreApplication::translate("Charts", "%1: %2 in %3")
                                            .arg(series.fullName, value, formatDuration(chart.binLength()))
                                      : QCoreApplication::translate("Charts", "%1: %2").arg(series.fullName, value);
    }
    return lines.join(u'\n');
}

QString formatAxisValue(const ChartData& chart, double value)
{
    return chart.resourceType ? formatAmount(std::llround(value), *chart.resourceType) : formatRate(value);
}

double axisEnd(const ChartData& chart, double highest, double previous)
{
    // Sums of means can pass the capacity by a rounding error.
    highest *= 1 - 1e-9;
    if (highest <= chart.capacity && chart.capacity > 0 && (highest == 0 || highest >= chart.capacity / 4)) {
        return chart.capacity;
    }
    const bool memory = chart.resourceType == 0;
    const double least = chart.resourceType ? std::pow(2, memory ? 10 : 1) : 0.1;
    const double end = roundUp(std::max(highest, least), memory);
    return highest <= previous && end > previous / 2 ? previous : end;
}

QString tableOf(const ChartData& chart, TimeRange range)
{
    QStringList cells{QCoreApplication::translate("Charts", "From"), QCoreApplication::translate("Charts", "To")};
    for (const ChartSeries& series : chart.series) {
        cells += columnHeading(chart, series);
    }
    QString table = cells.join(u'\t') + u'\n';
    // Spreadsheets expect the user's decimal sign.
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    for (std::size_t column = 0; column < chart.columns; ++column) {
        const Millis from = chart.timeOf(column);
        if (from + chart.step <= range.start || from > range.end) {
            continue;
        }
        cells = {formatPreciseClock(from), formatPreciseClock(std::min(from + chart.step, chart.end))};
        for (const ChartSeries& series : chart.series) {
            const double value = std::round(series.values[column] * 100) / 100;
            cells += std::isnan(value) ? QString() : plain.toString(value, 'f', QLocale::FloatingPointShortest);
        }
        table += cells.join(u'\t') + u'\n';
    }
    return table;
}

} // namespace yarnscope
