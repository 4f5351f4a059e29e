#include "widgets/common/painting.h"

#include "widgets/common/icons.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QStaticText>
#include <QStyleOption>

namespace yarnscope {

namespace {

/// Shaping costs far more than drawing, and most lines are the same as in the frame before.
QStaticText shapedLine(const QString& text, TextStyle style, int width)
{
    constexpr int mostLines = 4096;
    static QCache<QString, QStaticText> lines(mostLines);
    // They hold font engines, which must go before the application does.
    [[maybe_unused]] static const bool clearedAtExit = (qAddPostRoutine([] { lines.clear(); }), true);
    const QString key = QString::number((width * 8) + static_cast<int>(style)) + u' ' + text;
    if (const QStaticText* known = lines.object(key)) {
        return *known;
    }
    const QFont font = themeFont(style);
    QStaticText line(QFontMetrics(font).elidedText(QString(text).replace(u'\n', u' '), Qt::ElideRight, width + 1));
    line.setTextFormat(Qt::PlainText);
    line.prepare({}, font);
    lines.insert(key, new QStaticText(line));
    return line;
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline, double radius)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.drawRoundedRect(outline.isValid() ? area.adjusted(0.5, 0.5, -0.5, -0.5) : area, radius, radius);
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
    painter.save();
    painter.setFont(themeFont(style));
    painter.setPen(colour);
    const QStaticText line = shapedLine(text, style, area.width());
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
