#include "widgets/common/label.h"

#include "widgets/common/painting.h"

#include <QEvent>
#include <QPainter>

namespace yarnscope {

Label::Label(const QString& text, TextStyle style, Tone tone, QWidget* parent) : QLabel(parent), m_style(style)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(themeFont(style));
    if (tone == Tone::Normal) {
        setForegroundRole(QPalette::WindowText);
    } else {
        setForegroundRole(tone == Tone::Muted ? QPalette::PlaceholderText : QPalette::BrightText);
    }
}

void Label::setElided()
{
    m_elided = true;
    updateGeometry();
}

QSize Label::minimumSizeHint() const
{
    return m_elided ? QSize(0, fontMetrics().height()) : QLabel::minimumSizeHint();
}

bool Label::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip && m_elided) {
        setToolTip(sizeHint().width() > width() ? plainToolTip(text()) : QString());
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent* event)
{
    // QLabel shapes its text anew for each painting.
    const bool isPlainLine =
        !wordWrap() && !text().contains(u'\n') && !buddy() && pixmap().isNull() &&
        !textInteractionFlags().testFlag(Qt::TextSelectableByMouse) && alignment().testFlag(Qt::AlignVCenter) &&
        font().pixelSize() == themeFont(m_style).pixelSize() && font().weight() == themeFont(m_style).weight();
    if (!m_elided && !isPlainLine) {
        QLabel::paintEvent(event);
        return;
    }
    QPainter painter(this);
    paintText(painter, contentsRect(), text(), m_style, palette().color(foregroundRole()), alignment());
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longestUnwrapped = 160;
    const QString wrapping = text.size() > longestUnwrapped ? QStringLiteral("pre-wrap") : QStringLiteral("pre");
    return QStringLiteral("<p style='white-space:%1'>%2</p>").arg(wrapping, text.toHtmlEscaped());
}

} // namespace yarnscope
