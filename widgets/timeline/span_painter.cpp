#include "widgets/timeline/span_painter.h"

#include "widgets/common/painting.h"

#include <QPainter>

namespace yarnscope {

namespace {

/// How far the sign of a mark may reach from its place.
constexpr int signReach = 7;

/// A source that missed the steps of a container that plainly ran must not make it look as if it never started.
std::optional<Millis> runningSince(const Span& span)
{
    const bool exited = span.ending == SpanEnd::Succeeded || span.ending == SpanEnd::Failed;
    if (span.running || span.acquired || (!exited && span.ending != SpanEnd::Unknown)) {
        return span.running;
    }
    return span.allocated.value_or(span.start);
}

QRect thinned(const QRect& bar, int height)
{
    const int inset = (bar.height() - height) / 2;
    return bar.adjusted(0, inset, 0, -inset);
}

} // namespace

SpanPainter::SpanPainter(QPainter& painter, const TimeScale& scale, int height)
    : m_painter(painter),
      m_scale(scale),
      m_height(height),
      m_stripes(warningStripes(theme().preemption)),
      m_dimStripes(warningStripes(dimmed(theme().preemption)))
{
}

QRect SpanPainter::barOf(const Span& span, int top) const
{
    const int left = m_scale.pixelOf(span.start);
    const int width = m_scale.pixelOf(span.end) - left;
    const bool parted = width >= 3 && span.ending != SpanEnd::Open;
    return {left, top, std::max(parted ? width - 1 : width, 1), m_height};
}

void SpanPainter::paintSpan(const Span& span, int top, const QColor& colour, bool dim)
{
    const QRect bar = barOf(span, top);
    const QColor fill = dim ? dimmed(colour) : colour;
    const auto edge = [&](std::optional<Millis> time) {
        return time ? std::clamp(m_scale.pixelOf(*time), bar.left(), bar.right() + 1) : bar.right() + 1;
    };
    const auto part = [&](int from, int to) { return QRect(from, top, std::max(to - from, 0), m_height); };

    // What ran keeps a pixel, however long it waited before.
    const auto since = runningSince(span);
    const int running = since ? std::min(edge(since), bar.right()) : edge({});
    const int acquired = std::min(edge(span.acquired), running);
    const int allocated = std::min(edge(span.allocated), acquired);
    if (const QRect reserved = part(bar.left(), allocated); !reserved.isEmpty()) {
        m_painter.fillRect(reserved, fill);
        if (reserved.width() > 2) {
            m_painter.fillRect(reserved.adjusted(1, 1, -1, -1), theme().surface);
        }
    }
    if (acquired > allocated) {
        m_painter.fillRect(thinned(part(allocated, acquired), 1), fill);
    }
    if (running > acquired) {
        m_painter.fillRect(part(acquired, running), blend(fill, theme().surface, 0.55));
    }
    paintRunning(part(running, bar.right() + 1), bar, fill);
    if (span.warned) {
        const bool lapsed = span.spared && *span.spared >= *span.warned;
        paintRunning(part(edge(span.warned), edge(lapsed ? span.spared : std::nullopt)), bar,
                     dim ? m_dimStripes : m_stripes);
    }
}

void SpanPainter::paintRunning(const QRect& part, const QRect& bar, const QBrush& fill)
{
    if (part.isEmpty()) {
        return;
    }
    if (m_height < 6 || bar.width() < 6) {
        m_painter.fillRect(part, fill);
        return;
    }
    // Leaving out the corner pixels looks rounded, at a fraction of the cost of an antialiased path.
    m_painter.fillRect(part.adjusted(0, 1, 0, -1), fill);
    if (const QRect inner = part & bar.adjusted(1, 0, -1, 0); !inner.isEmpty()) {
        m_painter.fillRect(inner, fill);
    }
}

void SpanPainter::paintEnding(const Span& span, int top, bool dim)
{
    // A kill is a mark, and a container that just finished needs no sign.
    const bool cutShort = span.ending == SpanEnd::Released || span.ending == SpanEnd::Aborted;
    if (!cutShort && span.ending != SpanEnd::Failed && span.ending != SpanEnd::NodeLost) {
        return;
    }
    const QRect bar = barOf(span, top);
    const QColor strong = cutShort ? theme().text : theme().error;
    const QColor colour = dim ? dimmed(strong) : strong;
    if (cutShort) {
        if (bar.width() >= 8) {
            m_painter.fillRect(bar.right() - 2, top, 1, m_height, theme().surface);
            m_painter.fillRect(bar.right() - 1, top, 2, m_height, colour);
        }
        return;
    }
    const double r = std::clamp(m_height * 0.7, 3.5, 6.0);
    QPolygonF sign = span.ending == SpanEnd::Failed ? QPolygonF({{0, -r}, {r, r * 0.8}, {-r, r * 0.8}})
                                                    : QPolygonF({{0, -r}, {r, 0}, {0, r}, {-r, 0}});
    sign.translate(bar.right(), top + (m_height / 2.0));
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(theme().surface);
    m_painter.setBrush(colour);
    m_painter.drawPolygon(sign);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
}

void SpanPainter::paintRisk(const Span& span, Millis at, int top)
{
    constexpr int longest = 48;
    const int right = m_scale.pixelOf(std::min(at, span.end));
    const int width = std::clamp(right - m_scale.pixelOf(span.start), 6, longest);
    paintRiskOutline(m_painter, QRect(right - width, top - 1, width, m_height + 2));
}

void SpanPainter::paintMark(MarkKind kind, Millis time, int top, bool dim)
{
    const QColor colour = dim ? dimmed(theme().preemption) : theme().preemption;
    const int x = m_scale.pixelOf(time);
    if (kind == MarkKind::Warned) {
        m_painter.fillRect(x, top, 1, m_height, colour);
        return;
    }
    QImage& sign = m_signs[{kind, dim}];
    if (sign.isNull()) {
        sign = drawSign(kind, colour);
    }
    m_painter.drawImage(x - signReach, top + (m_height / 2) - signReach, sign);
}

QImage SpanPainter::drawSign(MarkKind kind, const QColor& colour) const
{
    const double ratio = m_painter.device()->devicePixelRatioF();
    QImage sign(QSize(2 * signReach, 2 * signReach) * ratio, QImage::Format_ARGB32_Premultiplied);
    sign.setDevicePixelRatio(ratio);
    sign.fill(Qt::transparent);
    QPainter painter(&sign);
    const QPointF centre(signReach - 0.5, signReach + (m_height % 2 / 2.0));
    const double r = std::clamp(m_height / 2.0, kind == MarkKind::Spared ? 3.0 : 2.0, 4.0);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == MarkKind::Spared) {
        painter.setPen(QPen(colour, 1.4));
        painter.setBrush(theme().surface);
        painter.drawEllipse(centre, r, r);
    } else {
        const QList<QLineF> cross{{centre - QPointF(r, r), centre + QPointF(r, r)},
                                  {centre - QPointF(r, -r), centre + QPointF(r, -r)}};
        // The rim keeps it apart from an orange queue.
        for (const QPen& pen : {QPen(theme().surface, 3.2), QPen(colour, 1.6)}) {
            painter.setPen(pen);
            painter.drawLines(cross);
        }
    }
    painter.end();
    return sign;
}

} // namespace yarnscope
