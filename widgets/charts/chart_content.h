#pragma once

#include "core/session/frame.h"
#include "widgets/charts/chart_data.h"
#include "widgets/common/time_scale.h"

namespace yarnscope {

enum class ChartKind : std::uint8_t { Used, Pending, Reserved, Shortfall, IdealAndUsed, Locality, Acquired };

/// More queues than this fold into "other".
inline constexpr std::size_t queuesPerChart = 6;

/// Picks, names and colours what a chart shows of a frame. The scale sets how wide bins are.
ChartData chartOf(ChartKind kind, const Frame& frame, const Selection& selection, const TimeScale& scale);

} // namespace yarnscope
