#include "widgets/common/time_cursors.h"

#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"

#include <QPainter>
#include <QWidget>

namespace yarnscope {

std::optional<TimeRange> markedInView(const ViewState& state)
{
    const TimeRange view = state.visibleRange();
    const TimeRange marked = state.markedRange().value_or(TimeRange());
    const TimeRange both{std::max(view.start, marked.start), std::min(view.end, marked.end)};
    return both.start < both.end ? std::optional(both) : std::nullopt;
}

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
    if (const auto marked = state.markedRange(); markedInView(state)) {
        // The rest is veiled, since a tint on the range itself would falsify the queues' colours.
        fill(scale.left, scale.pixelOf(marked->start), theme().surface, 0.55F);
        fill(scale.pixelOf(marked->end), scale.right(), theme().surface, 0.55F);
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
