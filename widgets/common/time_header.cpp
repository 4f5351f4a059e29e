#include "widgets/common/time_header.h"

#include "widgets/common/icons.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_scale.h"

#include <QAbstractItemView>
#include <QHBoxLayout>
#include <QPainter>
#include <QTabBar>

namespace yarnscope {

namespace {

constexpr int choiceArrowSize = 14;
constexpr int choiceHeight = 24;

} // namespace

QHBoxLayout* createTimeHeader(QWidget* title, QTabBar* tabs, QWidget* rest)
{
    constexpr int anyWidth = 1000;
    tabs->setExpanding(false);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(14, 0, anyWidth - TimeScale::across(anyWidth, {}).right(), 0);
    header->setSpacing(8);
    header->addWidget(title);
    header->addWidget(tabs);
    header->addWidget(rest, 1);
    return header;
}

bool showsKeyboardFocus(const QWidget& view)
{
    return view.hasFocus() && view.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

HeaderChoice::HeaderChoice(TextStyle style, QWidget* parent) : QComboBox(parent), m_style(style)
{
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QComboBox::currentIndexChanged, this, &QWidget::updateGeometry);
}

QSize HeaderChoice::sizeHint() const
{
    return {QFontMetrics(themeFont(m_style)).horizontalAdvance(currentText()) + choiceArrowSize + 4, choiceHeight};
}

void HeaderChoice::showPopup()
{
    view()->setMinimumWidth(view()->sizeHintForColumn(0));
    QComboBox::showPopup();
}

void HeaderChoice::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintText(painter, rect(), currentText(), m_style, m_style == TextStyle::Small ? theme().muted : theme().text);
    lineIcon("chevron-down", QPalette::PlaceholderText)
        .paint(&painter, width() - choiceArrowSize, (height() - choiceArrowSize + 1) / 2, choiceArrowSize,
               choiceArrowSize);
    if (showsKeyboardFocus(*this)) {
        paintBox(painter, rect(), Qt::transparent, theme().accent);
    }
}

} // namespace yarnscope
