#include "widgets/common/time_cursors.h"

#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"

#include <QPainter>
#include <QWidget>

namespace yarnscope {

void paintTimeCursors(QPainter& painter, const ViewState& state, const TimeScale& scale, int top, int bottom)
{
    const auto fill = [&](int from, int to, QColor colour, float opacity) {
        from = std::max(from, scale.left - 1);
        to = std::min(to, scale.right() + 1);
        if (from < to) {
            colour.setAlphaF(opacity);
            painter.fillRect(from, top, to - from, bottom - top, colour);
        }
    };
    const auto line = [&](Millis time, int width, const QColor& colour, float opacity) {
        const int x = scale.pixelOf(time) - (width / 2);
        fill(x, x + width, colour, opacity);
    };

    fill(scale.pixelOf(state.extent().end), scale.right(), theme().grid, 0.3F);
    if (const auto marked = state.markedRange()) {
        fill(scale.pixelOf(marked->start), scale.pixelOf(marked->end), theme().accent, 0.2F);
        line(marked->start, 1, theme().accent, 1);
        line(marked->end, 1, theme().accent, 1);
    }
    if (const auto hover = state.hoverTime()) {
        line(*hover, 1, theme().text, 0.7F);
    }
    line(state.playhead(), 2, theme().accent, 1);
}

void repaintWithTimeCursors(QWidget* view, const ViewState& state)
{
    for (const auto changed : {&ViewState::extentChanged, &ViewState::visibleRangeChanged, &ViewState::playheadChanged,
                               &ViewState::hoverTimeChanged, &ViewState::markedRangeChanged}) {
        QObject::connect(&state, changed, view, qOverload<>(&QWidget::update));
    }
}

} // namespace yarnscope
