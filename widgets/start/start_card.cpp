#include "widgets/start/start_card.h"

#include "widgets/common/icons.h"
#include "widgets/common/painting.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyleOption>

namespace yarnscope {

StartCard::StartCard(Kind kind, QString title, QString description, QWidget* parent)
    : QAbstractButton(parent), m_kind(kind), m_title(std::move(title)), m_description(std::move(description))
{
    setAccessibleName(m_title);
    setAccessibleDescription(m_description);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFont(themeFont(kind == Kind::Featured ? TextStyle::Body : TextStyle::Small));
}

QMargins StartCard::textMargins() const
{
    if (isRow()) {
        return {32, 2, 4, 4};
    }
    if (m_description.isEmpty()) {
        return {14, 6, 6, 6};
    }
    return m_kind == Kind::Featured ? QMargins(78, 18, 16, 20) : QMargins(14, 10, 14, 12);
}

QSize StartCard::sizeHint() const
{
    return {320, heightForWidth(320)};
}

int StartCard::heightForWidth(int width) const
{
    const QMargins margins = textMargins();
    const QRect room(0, 0, width - margins.left() - margins.right(), 0);
    const int description =
        isRow() ? fontMetrics().height() : fontMetrics().boundingRect(room, Qt::TextWordWrap, m_description).height();
    return margins.top() + (fontMetrics().height() * 3 / 2) + (m_description.isEmpty() ? 0 : description) +
           margins.bottom();
}

void StartCard::paintFrame(QPainter& painter) const
{
    QStyleOption option;
    option.initFrom(this);
    const Theme& colours = theme();
    const bool focused = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const bool lit = focused || option.state.testFlag(QStyle::State_MouseOver);
    if (isRow()) {
        paintBox(painter, rect(), lit ? colours.panel : colours.surface, focused ? colours.accent : QColor());
        lineIcon(m_kind == Kind::File ? "file" : "node", QPalette::PlaceholderText)
            .paint(&painter, 5, (height() - 20) / 2, 20, 20);
        return;
    }
    const QColor fill = m_kind == Kind::Featured ? colours.selection : colours.panel;
    paintBox(painter, rect(), fill, lit ? colours.accent : fill, 8);
    if (m_kind == Kind::Featured) {
        const QRect disc(18, (height() - 44) / 2, 44, 44);
        paintBox(painter, disc, colours.accent, {}, 22);
        lineIcon("run", QPalette::Base).paint(&painter, disc.adjusted(13, 12, -11, -12));
    }
}

void StartCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintFrame(painter);
    QRect text = rect() - textMargins();
    QRect title(text.topLeft(), QSize(text.width(), fontMetrics().height() * 3 / 2));
    title.setRight(title.right() - paintText(painter, title, m_tag, TextStyle::Small, theme().muted, Qt::AlignRight) -
                   8);
    paintText(painter, title, m_title, m_kind == Kind::Featured ? TextStyle::Title : TextStyle::Strong, theme().text);

    text.setTop(title.bottom() + 1);
    painter.setPen(m_kind == Kind::Featured ? theme().text : theme().muted);
    if (isRow()) {
        painter.drawText(text, Qt::TextSingleLine,
                         fontMetrics().elidedText(m_description, Qt::ElideMiddle, text.width()));
    } else {
        painter.drawText(text, Qt::TextWordWrap, m_description);
    }
}

void StartCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace yarnscope
