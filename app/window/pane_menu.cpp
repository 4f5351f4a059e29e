#include "app/window/pane_menu.h"

#include "app/window/workspace.h"
#include "widgets/common/actions.h"

#include <QDockWidget>
#include <QSplitter>

namespace yarnscope {

namespace {

template <class Widget>
Widget* enclosing(QWidget* widget)
{
    while (widget && !qobject_cast<Widget*>(widget)) {
        widget = widget->parentWidget();
    }
    return qobject_cast<Widget*>(widget);
}

/// The largest control is what a pane is about; the others are its tabs and filters.
QWidget* mainControlOf(QWidget& pane)
{
    QWidgetList controls = pane.findChildren<QWidget*>() << &pane;
    controls.removeIf([](const QWidget* control) {
        return !control->isVisible() || !control->isEnabled() || (control->focusPolicy() & Qt::TabFocus) == 0;
    });
    const auto largest =
        std::ranges::max_element(controls, {}, [](const QWidget* one) { return one->width() * one->height(); });
    return largest == controls.end() ? nullptr : *largest;
}

void growWithin(QSplitter& splitter, const QWidget* control, int pixels)
{
    QList<int> sizes = splitter.sizes();
    const int own = splitter.widget(0) == control || splitter.widget(0)->isAncestorOf(control) ? 0 : 1;
    sizes[own] += pixels;
    sizes[1 - own] -= pixels;
    splitter.setSizes(sizes);
}

} // namespace

PaneMenu::PaneMenu(Workspace& workspace, QWidget* parent) : QMenu(tr("&Pane"), parent), m_workspace(workspace)
{
    const auto offer = [this](const char* name, const QString& text, QKeyCombination keys,
                              const std::function<void()>& command) {
        QAction* action = createAction(this, name, text, {keys});
        connect(action, &QAction::triggered, this, command);
        addAction(action);
    };
    static constexpr int step = 32;
    constexpr auto both = Qt::CTRL | Qt::SHIFT;
    offer("nextPane", tr("&Next Pane"), Qt::Key_F7, [this] { goOn(1); });
    offer("previousPane", tr("&Previous Pane"), Qt::SHIFT | Qt::Key_F7, [this] { goOn(-1); });
    offer("movePane", tr("&Move to the Next Side"), both | Qt::Key_M, [this] { movePane(); });
    offer("widerPane", tr("&Wider"), both | Qt::Key_Right, [this] { grow(Qt::Horizontal, step); });
    offer("narrowerPane", tr("N&arrower"), both | Qt::Key_Left, [this] { grow(Qt::Horizontal, -step); });
    offer("tallerPane", tr("&Taller"), both | Qt::Key_Up, [this] { grow(Qt::Vertical, step); });
    offer("shorterPane", tr("&Shorter"), both | Qt::Key_Down, [this] { grow(Qt::Vertical, -step); });
}

QWidget* PaneMenu::focused() const
{
    QWidget* widget = m_workspace.window()->focusWidget();
    // A pane that was hidden can keep the focus.
    return m_workspace.isAncestorOf(widget) && widget->isVisible() ? widget : nullptr;
}

QWidgetList PaneMenu::panes() const
{
    QWidgetList panes;
    for (QDockWidget* dock : m_workspace.findChildren<QDockWidget*>()) {
        panes += dock;
    }
    const auto* centre = m_workspace.centralWidget()->findChild<QSplitter*>({}, Qt::FindDirectChildrenOnly);
    panes << centre->widget(0) << centre->widget(1);
    panes.removeIf([](QWidget* pane) { return mainControlOf(*pane) == nullptr; });
    std::ranges::sort(panes, {}, [this](const QWidget* pane) {
        const QPoint corner = pane->mapTo(&m_workspace, QPoint());
        return std::pair(corner.x(), corner.y());
    });
    return panes;
}

void PaneMenu::goOn(int by)
{
    const QWidgetList all = panes();
    if (all.isEmpty()) {
        return;
    }
    const auto here = std::ranges::find_if(all, [this](const QWidget* pane) { return pane->isAncestorOf(focused()); });
    const qsizetype next = here == all.end() ? 0 : (here - all.begin() + by + all.size()) % all.size();
    mainControlOf(*all[next])->setFocus(Qt::TabFocusReason);
}

void PaneMenu::movePane()
{
    QWidget* control = focused();
    if (auto* dock = enclosing<QDockWidget>(control)) {
        m_workspace.rearrange([this, dock] {
            constexpr std::array sides{Qt::LeftDockWidgetArea, Qt::BottomDockWidgetArea, Qt::RightDockWidgetArea};
            const auto side = std::ranges::find(sides, m_workspace.dockWidgetArea(dock)) - sides.begin();
            m_workspace.addDockWidget(sides.at((side + 1) % sides.size()), dock);
        });
        control->setFocus(Qt::TabFocusReason);
    }
}

void PaneMenu::grow(Qt::Orientation orientation, int pixels)
{
    QWidget* control = focused();
    if (auto* splitter = enclosing<QSplitter>(control); splitter && splitter->orientation() == orientation) {
        growWithin(*splitter, control, pixels);
    } else if (auto* dock = enclosing<QDockWidget>(control)) {
        // The others would keep a side as wide as they are, and take back what this one gains along it.
        const Qt::DockWidgetArea side = m_workspace.dockWidgetArea(dock);
        const bool isAcross =
            (side == Qt::LeftDockWidgetArea || side == Qt::RightDockWidgetArea) == (orientation == Qt::Horizontal);
        QList<QDockWidget*> docks = m_workspace.findChildren<QDockWidget*>();
        docks.removeIf([&](QDockWidget* one) { return !one->isVisible() || m_workspace.dockWidgetArea(one) != side; });
        QList<int> sizes;
        for (const QDockWidget* one : std::as_const(docks)) {
            const int change = isAcross || one == dock ? pixels : -pixels / static_cast<int>(docks.size() - 1);
            sizes += std::max((orientation == Qt::Horizontal ? one->width() : one->height()) + change, 1);
        }
        m_workspace.rearrange([&] { m_workspace.resizeDocks(docks, sizes, orientation); });
    }
}

} // namespace yarnscope
