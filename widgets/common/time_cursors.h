#pragma once

#include "widgets/common/time_scale.h"

#include <optional>

class QPainter;
class QWidget;

namespace yarnscope {

class ViewState;

/// The part of the marked range that is in view, if any.
std::optional<TimeRange> markedInView(const ViewState& state);

/// Draws what all views of time share: shade past the end of the run, the marked range, hover line and playhead.
void paintTimeCursors(QPainter& painter, const ViewState& state, const TimeScale& scale, int top, int bottom);

/// Keeps a view that calls paintTimeCursors up to date.
void repaintWithTimeCursors(QWidget* view, const ViewState& state);

} // namespace yarnscope
