#pragma once

#include "core/recording/timeline.h"
#include "widgets/common/time_scale.h"

#include <QBrush>
#include <QImage>

#include <map>

class QPainter;

namespace yarnscope {

/// The shapes of containers. State is shape, so that colour is left to tell the queue.
class SpanPainter {
public:
    /// Bars are `height` pixels high.
    SpanPainter(QPainter& painter, const TimeScale& scale, int height);

    /// A dim one steps back behind the selection.
    void paintSpan(const Span& span, int top, const QColor& colour, bool dim);
    /// Comes after all spans, since these signs reach beyond their bar.
    void paintEnding(const Span& span, int top, bool dim);
    /// On the stretch of its bar that leads up to the moment of the forecast.
    void paintRisk(const Span& span, Millis at, int top);
    void paintMark(MarkKind kind, Millis time, int top, bool dim);

    /// From the first pixel of its bar to the last.
    [[nodiscard]] QRect barOf(const Span& span, int top) const;

private:
    void paintRunning(const QRect& part, const QRect& bar, const QBrush& fill);
    [[nodiscard]] QImage drawSign(MarkKind kind, const QColor& colour) const;

    QPainter& m_painter;
    TimeScale m_scale;
    int m_height;
    QBrush m_stripes;
    QBrush m_dimStripes;
    /// By kind and dimness. A view can hold thousands, so each is drawn once and then copied.
    std::map<std::pair<MarkKind, bool>, QImage> m_signs;
};

} // namespace yarnscope
