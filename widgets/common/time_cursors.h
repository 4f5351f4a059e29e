#pragma once

#include "widgets/common/time_scale.h"

class QPainter;
class QWidget;

namespace yarnscope {

class ViewState;

/// Draws what all views of time share: shade past the end of the run, the marked range, hover line and playhead.
void paintTimeCursors(QPainter& painter, const ViewState& state, const TimeScale& scale, int top, int bottom);

/// Keeps a view that calls paintTimeCursors up to date.
void repaintWithTimeCursors(QWidget* view, const ViewState& state);

} // namespace yarnscope
