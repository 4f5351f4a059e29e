#include "widgets/common/painting.h"

#include "widgets/common/icons.h"
#include "widgets/common/shaped_text.h"

#include <QPaintEngine>
#include <QPainter>
#include <QStyleOption>

namespace yarnscope {

namespace {

void paintRounded(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline, double radius)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.drawRoundedRect(outline.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
}

/// Antialiasing costs by the pixel, and only the two ends need it.
void paintLongBox(QPainter& painter, const QRect& area, const QColor& fill, const QColor& outline, double radius)
{
    const int end = qCeil(radius) + 1;
    const QRect middle = area.adjusted(end, 0, -end, 0);
    painter.fillRect(middle, fill);
    if (outline.isValid()) {
        painter.fillRect(middle.left(), middle.top(), middle.width(), 1, outline);
        painter.fillRect(middle.left(), middle.bottom(), middle.width(), 1, outline);
    }
    for (const bool left : {true, false}) {
        painter.save();
        painter.setClipRect(left ? area.left() : middle.right() + 1, area.top(), end, area.height(), Qt::IntersectClip);
        paintRounded(painter,
                     QRect(left ? area.left() : area.right() + 1 - (3 * end), area.top(), 3 * end, area.height()), fill,
                     outline, radius);
        painter.restore();
    }
}

bool liesOnWholePixels(const QPainter& painter, const QRectF& area)
{
    const QRectF onDevice = painter.deviceTransform().mapRect(area);
    const double scale = painter.deviceTransform().m11();
    return painter.paintEngine()->type() == QPaintEngine::Raster && scale == std::round(scale) &&
           area == area.toRect() && onDevice == onDevice.toRect();
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline, double radius)
{
    if (area.width() > 64 + (6 * radius) && area.height() >= 2 && liesOnWholePixels(painter, area)) {
        paintLongBox(painter, area.toRect(), fill, outline, radius);
        return;
    }
    painter.save();
    paintRounded(painter, area, fill, outline, radius);
    painter.restore();
}

void paintRiskOutline(QPainter& painter, const QRect& container)
{
    painter.save();
    painter.setBrush(Qt::NoBrush);
    // A thick line would fill a thin bar, which would then look warned.
    const int width = container.height() < 10 ? 1 : 2;
    QPen dashes(theme().preemption, width);
    dashes.setDashPattern({3.0 / width, 2.0 / width});
    dashes.setCapStyle(Qt::FlatCap);
    // The rim keeps it apart from an orange queue.
    for (const QPen& pen : {QPen(theme().surface, width), dashes}) {
        painter.setPen(pen);
        painter.drawRect(container.adjusted(width - 1, width - 1, -1, -1));
    }
    painter.restore();
}

int paintText(QPainter& painter, const QRect& area, const QString& text, TextStyle style, const QColor& colour,
              Qt::Alignment alignment)
{
    if (text.isEmpty()) {
        return 0;
    }
    QStaticText line = shapedLine(text, style);
    if (line.size().width() > area.width() + 1) {
        line = shapedLine(elidedText(text, style, area.width() + 1, Qt::ElideRight), style);
    }
    painter.save();
    painter.setFont(themeFont(style));
    painter.setPen(colour);
    const QSizeF size = line.size();
    const double spare = area.width() - size.width();
    const double centred = alignment.testFlag(Qt::AlignHCenter) ? spare / 2 : 0;
    const double indent = alignment.testFlag(Qt::AlignRight) ? spare : centred;
    painter.drawStaticText(QPointF(area.left() + indent, area.top() + ((area.height() - size.height()) / 2)), line);
    painter.restore();
    return qCeil(size.width());
}

void paintFocus(QPainter& painter, const QStyleOption& option)
{
    if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        paintBox(painter, option.rect, Qt::transparent, theme().accent);
    }
}

void paintEmptyState(QPainter& painter, const QRect& area, const char* icon, const QString& sentence)
{
    constexpr int iconSize = 28;
    constexpr int gap = 8;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    painter.save();
    painter.setFont(themeFont(TextStyle::Body));
    painter.setPen(theme().muted);
    const QRect room = area.adjusted(24, 0, -24, 0);
    const int textHeight = painter.fontMetrics().boundingRect(room, flags, sentence).height();
    const int top = area.center().y() - ((iconSize + gap + textHeight) / 2);
    lineIcon(icon, QPalette::PlaceholderText)
        .paint(&painter, area.center().x() - (iconSize / 2), top, iconSize, iconSize);
    painter.drawText(QRect(room.left(), top + iconSize + gap, room.width(), textHeight), flags, sentence);
    painter.restore();
}

} // namespace yarnscope
