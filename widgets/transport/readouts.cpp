#include "widgets/transport/readouts.h"

#include "widgets/common/painting.h"

#include <QPainter>

namespace yarnscope {

Chip::Chip(QWidget* parent) : Label({}, TextStyle::SmallStrong, Tone::Normal, parent)
{
    setContentsMargins(14, 0, 14, 0);
    setFixedHeight(24);
}

void Chip::setAlarmed(bool alarmed)
{
    m_alarmed = alarmed;
    update();
}

void Chip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, rect(), m_alarmed ? theme().errorSurface : theme().selection, {}, height() / 2.0);
    paintText(painter, rect(), text(), TextStyle::SmallStrong, m_alarmed ? theme().error : theme().accent,
              Qt::AlignHCenter);
}

ClockLabel::ClockLabel(QWidget* parent) : Label({}, TextStyle::Title, Tone::Normal, parent) {}

int ClockLabel::widthOf(QChar character) const
{
    return fontMetrics().horizontalAdvance(character.isDigit() ? QChar(u'0') : character);
}

QSize ClockLabel::sizeHint() const
{
    int width = 0;
    for (const QChar character : text()) {
        width += widthOf(character);
    }
    return {width + 2, fontMetrics().height()};
}

void ClockLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    int left = 1;
    for (const QChar character : text()) {
        painter.drawText(QRect(left, 0, widthOf(character), height()), Qt::AlignCenter | Qt::TextDontClip, character);
        left += widthOf(character);
    }
}

} // namespace yarnscope
