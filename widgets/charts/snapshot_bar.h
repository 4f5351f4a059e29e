#pragma once

#include "core/recording/series.h"
#include "widgets/charts/chart_data.h"
#include "widgets/common/time_scale.h"

/// Saved replies tell the amounts of one moment, which would be a hairline at the end of a chart. They are drawn as a
/// labelled bar beside that moment instead.
namespace yarnscope {

/// One wide column of the last amounts, if next to nothing before them is known.
std::optional<SeriesSet> widenedSnapshot(const SeriesSet& series, TimeRange recorded, const TimeScale& scale);

/// For a chart that was made of that column.
void labelSnapshot(ChartData& chart);

} // namespace yarnscope
