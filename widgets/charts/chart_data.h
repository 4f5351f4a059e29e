#pragma once

#include "core/model/ids.h"
#include "core/model/time.h"

#include <QColor>
#include <QString>

#include <optional>
#include <vector>

namespace yarnscope {

enum class Shape : std::uint8_t {
    /// A fill on top of the stacked series before it.
    Stacked,
    /// A fill from zero, behind everything else.
    Backdrop,
    Line,
    /// These two are named on the plot rather than in the legend.
    Dashed,
    Dotted,
    /// Bars stand on each other, and have a scale of their own.
    StripedBars,
    SolidBars,
    HollowBars,
};

constexpr bool isBars(Shape shape)
{
    return shape >= Shape::StripedBars;
}

constexpr bool isGuide(Shape shape)
{
    return shape == Shape::Dashed || shape == Shape::Dotted;
}

/// What the values are, and so what the legend says at the cursor.
enum class Measure : std::uint8_t {
    /// An amount of the chart's resource.
    Level,
    /// The rest count containers. This one is read per second.
    Rate,
    /// Summed from the left edge of the view to the cursor, or over the marked range.
    Total,
    /// The same with its part of all shares.
    Share,
};

struct ChartSeries {
    QString name;
    /// Where there is room: in the tooltip and the table.
    QString fullName;
    QColor colour;
    Shape shape = Shape::Line;
    Measure measure = Measure::Level;
    /// One for each column; NaN is a gap.
    std::vector<double> values;
    /// A column holds a mean, so this makes the legend agree with the other views at the playhead.
    std::optional<double> atPlayhead;
    /// What a click on its legend entry selects.
    std::optional<QueueId> queue;
};

/// Where a legend reads its values.
struct ChartCursor {
    Millis time{};
    bool isPlayhead = true;
    /// What totals cover.
    TimeRange summed;
};

/// All that one chart shows, apart from how it is drawn.
struct ChartData {
    Millis start{};
    Millis step{1};
    std::size_t columns = 0;
    /// The last column may reach past the end of the run.
    Millis end{};
    /// Counts are drawn in bins of so many columns, which start at multiples of their length.
    std::size_t columnsPerBin = 1;
    /// None if the axis shows containers per second.
    std::optional<std::size_t> resourceType;
    /// The axis ends here if the values come near it.
    double capacity = 0;
    /// The axis and the bars' scale reach at least so far, so that two charts can be compared.
    double leastReach = 0;
    double leastBarReach = 0;
    std::vector<ChartSeries> series;
    /// Why there is nothing to see.
    QString emptyText;

    [[nodiscard]] Millis timeOf(std::size_t column) const { return start + step * static_cast<std::int64_t>(column); }
    [[nodiscard]] Millis binLength() const { return step * static_cast<std::int64_t>(columnsPerBin); }
    [[nodiscard]] std::optional<std::size_t> columnAt(Millis time) const;
};

/// A value that holds from `time` until the next point.
struct ChartPoint {
    Millis time{};
    double value = 0;
};

/// Levels by column; counts by bin, and per second unless they are bars. A last point closes the last step.
std::vector<ChartPoint> pointsOf(const ChartData& chart, const ChartSeries& series);

/// One moment that towers over a busy rest, as when an idle cluster fills. An axis that reached it would flatten all
/// else.
struct Burst {
    ChartPoint peak;
    double highestElsewhere = 0;
};

std::optional<Burst> burstIn(const std::vector<ChartPoint>& points);

/// With its unit, or a dash if it is unknown.
QString readingOf(const ChartData& chart, const ChartSeries& series, const ChartCursor& cursor);

/// What is drawn at that time, one series a line.
QString describeAt(const ChartData& chart, Millis time);

/// A value of the axis.
QString formatAxisValue(const ChartData& chart, double value);

/// A round end for an axis that must reach `highest`. It keeps `previous` until that has become far too large.
double axisEnd(const ChartData& chart, double highest, double previous);

/// Tab-separated, one column of time a line, with plain numbers and nothing for what is unknown.
QString tableOf(const ChartData& chart, TimeRange range);

} // namespace yarnscope
