#include "widgets/common/flat_style.h"

#include "widgets/common/icons.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QStyleOption>

namespace yarnscope {

namespace {

constexpr int controlHeight = 28;
constexpr int fieldPadding = 6;
constexpr int tabPadding = 10;

bool hasState(const QStyleOption& option, QStyle::State state)
{
    return (option.state & state) == state;
}

bool isHovered(const QStyleOption& option)
{
    return hasState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool showsFocus(const QStyleOption& option)
{
    return hasState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

QColor underPointer(const QColor& fill, const QStyleOption& option)
{
    if (hasState(option, QStyle::State_Sunken)) {
        return blend(fill, theme().text, 0.16);
    }
    return isHovered(option) ? blend(fill, theme().text, 0.08) : fill;
}

bool isPrimary(const QStyleOptionButton& button)
{
    return button.features.testFlag(QStyleOptionButton::DefaultButton) && hasState(button, QStyle::State_Enabled);
}

void drawField(QPainter& painter, const QStyleOption& option, bool focused)
{
    paintBox(painter, option.rect, theme().surface, focused ? theme().accent : theme().border);
}

void drawButtonPanel(QPainter& painter, const QStyleOptionButton& button)
{
    if (button.features.testFlag(QStyleOptionButton::Flat)) {
        return;
    }
    const QColor fill = underPointer(isPrimary(button) ? theme().accent : theme().surface, button);
    paintBox(painter, button.rect, fill, isPrimary(button) ? fill : theme().border);
    // The usual ring has this button's own colour.
    if (isPrimary(button) && showsFocus(button)) {
        paintBox(painter, button.rect.adjusted(2, 2, -2, -2), Qt::transparent, theme().surface, 3);
    }
}

QStyleOptionButton withLabelColour(QStyleOptionButton button)
{
    if (isPrimary(button)) {
        button.palette.setColor(QPalette::ButtonText, theme().onAccent);
    } else if (button.features.testFlag(QStyleOptionButton::Flat) && hasState(button, QStyle::State_Enabled)) {
        button.palette.setColor(QPalette::ButtonText, underPointer(theme().accent, button));
    }
    return button;
}

void drawChevron(QPainter& painter, const char* name, const QRect& area)
{
    lineIcon(name, QPalette::PlaceholderText)
        .paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {16, 16}, area));
}

void drawTab(QPainter& painter, const QStyleOptionTab& tab)
{
    const bool current = hasState(tab, QStyle::State_Selected);
    const QRect label = tab.rect.adjusted(tabPadding - 2, 0, 2 - tabPadding, -2);
    painter.save();
    painter.setFont(themeFont(current ? TextStyle::Strong : TextStyle::Body));
    painter.setPen(current || isHovered(tab) ? theme().text : theme().muted);
    painter.drawText(label, Qt::AlignCenter | Qt::TextHideMnemonic, tab.text);
    painter.restore();
    if (current) {
        painter.fillRect(label.left() + 1, label.bottom(), label.width() - 2, 2, theme().accent);
    }
    paintFocus(painter, tab);
}

void drawHeader(QPainter& painter, const QStyleOptionHeader& header)
{
    const bool namesRow = header.orientation == Qt::Vertical;
    const QRect area = header.rect;
    painter.fillRect(area, namesRow && hasState(header, QStyle::State_On) ? theme().selection : theme().surface);
    if (namesRow) {
        paintText(painter, area.adjusted(8, 0, -8, 0), header.text, TextStyle::Body, theme().text);
        return;
    }
    const int width = paintText(painter, area.adjusted(8, 0, -8, 0), header.text, TextStyle::Small, theme().muted,
                                header.textAlignment);
    if (header.sortIndicator != QStyleOptionHeader::None) {
        const int left = header.textAlignment.testFlag(Qt::AlignRight)
                             ? std::max(area.left() - 4, area.right() - width - 24)
                             : area.left() + width + 9;
        // Qt calls the arrow of an ascending column SortDown.
        const bool ascending = header.sortIndicator == QStyleOptionHeader::SortDown;
        drawChevron(painter, ascending ? "chevron-up" : "chevron-down", {left, area.top(), 16, area.height()});
    }
}

void drawCheckBox(QPainter& painter, const QStyleOption& option)
{
    const bool checked = hasState(option, QStyle::State_On);
    const QColor accent = hasState(option, QStyle::State_Enabled) ? theme().accent : theme().border;
    paintBox(painter, option.rect, checked ? accent : theme().surface, checked ? accent : theme().muted, 3);
    if (checked) {
        const auto at = [box = QRectF(option.rect)](double x, double y) {
            return box.topLeft() + QPointF(box.width() * x, box.height() * y);
        };
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme().onAccent, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)}));
        painter.restore();
    }
}

void drawDivider(QPainter& painter, const QStyleOption& option)
{
    painter.fillRect(option.rect, isHovered(option) ? theme().accent : theme().grid);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("Fusion")) {}

void FlatStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    // Qt 6.4's box hands the focus to its default button, so Tab would pass over those before it.
    if (qobject_cast<QDialogButtonBox*>(widget)) {
        widget->setFocusProxy(nullptr);
        widget->setFocusPolicy(Qt::NoFocus);
    }
    if (qobject_cast<QMenu*>(widget)) {
        widget->installEventFilter(this);
    }
}

bool FlatStyle::eventFilter(QObject* watched, QEvent* event)
{
    // A view keeps the focus under an open menu, and its own keys, such as A to pan, would swallow the mnemonics.
    if (event->type() == QEvent::ShortcutOverride && qobject_cast<QMenu*>(watched) &&
        (static_cast<QKeyEvent*>(event)->modifiers() & ~Qt::ShiftModifier) == Qt::NoModifier) {
        event->accept();
        return true;
    }
    return QProxyStyle::eventFilter(watched, event);
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_IndicatorCheckBox:
        drawCheckBox(*painter, *option);
        return;
    case PE_PanelButtonCommand:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option)) {
            drawButtonPanel(*painter, *button);
        }
        return;
    case PE_PanelButtonTool:
        paintBox(*painter, option->rect, underPointer(option->palette.window().color(), *option));
        return;
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            drawField(*painter, *option, hasState(*option, State_HasFocus));
        }
        return;
    case PE_Frame:
        paintBox(*painter, option->rect, Qt::transparent, theme().border, 0);
        return;
    case PE_PanelMenu:
        paintBox(*painter, option->rect, theme().surface, theme().border, 0);
        return;
    case PE_FrameFocusRect:
        if (hasState(*option, State_KeyboardFocusChange)) {
            paintBox(*painter, option->rect, Qt::transparent, theme().accent);
        }
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        drawDivider(*painter, *option);
        return;
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children)) {
            drawChevron(*painter, hasState(*option, State_Open) ? "chevron-down" : "chevron-right", option->rect);
        }
        return;
    case PE_PanelScrollAreaCorner:
        painter->fillRect(option->rect, theme().surface);
        return;
    case PE_FrameTabBarBase:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && button) {
        const QStyleOptionButton coloured = withLabelColour(*button);
        QProxyStyle::drawControl(element, &coloured, painter, widget);
    } else if (element == CE_TabBarTab && tab) {
        drawTab(*painter, *tab);
    } else if (element == CE_ProgressBarContents && bar) {
        QStyleOptionProgressBar coloured = *bar;
        coloured.palette.setColor(QPalette::Highlight, theme().accent);
        QProxyStyle::drawControl(element, &coloured, painter, widget);
    } else if (element == CE_Header && header) {
        drawHeader(*painter, *header);
    } else if (element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, theme().surface);
    } else if (element == CE_Splitter) {
        drawDivider(*painter, *option);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control == CC_ComboBox) {
        drawField(*painter, *option, showsFocus(*option));
        drawChevron(*painter, "chevron-down", subControlRect(control, option, SC_ComboBoxArrow, widget));
    } else if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2);
        const QWidget* area = widget ? widget->parentWidget() : nullptr;
        painter->fillRect(option->rect, option->palette.color(area ? area->backgroundRole() : QPalette::Base));
        paintBox(*painter, handle, isHovered(*option) ? theme().muted : theme().border, {}, 3);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? area.adjusted(fieldPadding, 0, 0, 0) : area;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0) {
        return option->rect.adjusted(fieldPadding, 1, -fieldPadding, -1);
    }
    return element == SE_PushButtonFocusRect ? option->rect : QProxyStyle::subElementRect(element, option, widget);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
            button && button->features.testFlag(QStyleOptionButton::Flat)) {
            return {contents.width() + 12, 24};
        }
        return {std::max(contents.width() + 28, 72), controlHeight};
    case CT_LineEdit:
    case CT_ComboBox:
        return {size.width() + (2 * fieldPadding), controlHeight};
    case CT_ToolButton:
        return size.expandedTo({controlHeight, controlHeight});
    case CT_TabBarTab:
        if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option)) {
            const QFontMetrics metrics(themeFont(TextStyle::Strong));
            return {metrics.horizontalAdvance(tab->text) + (2 * tabPadding), controlHeight};
        }
        return size;
    case CT_MenuItem:
        return size + QSize(16, size.height() > 12 ? 4 : 2);
    case CT_ItemViewItem:
    case CT_HeaderSection:
        return size.expandedTo({0, 26});
    default:
        return size;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 10;
    case PM_DockWidgetSeparatorExtent:
    case PM_SplitterWidth:
        return 1;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftVertical:
        return 0;
    case PM_ToolTipLabelFrameWidth:
    case PM_MenuVMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    return icon == SP_LineEditClearButton ? lineIcon("close", QPalette::PlaceholderText)
                                          : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace yarnscope
