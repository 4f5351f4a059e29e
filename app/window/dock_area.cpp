#include "app/window/dock_area.h"

#include <QDockWidget>
#include <QMouseEvent>
#include <QScopedValueRollback>

namespace yarnscope {

void DockArea::rearrange(const std::function<void()>& change)
{
    const QScopedValueRollback rearranging(m_isRearranging, true);
    letGo();
    change();
}

bool DockArea::event(QEvent* event)
{
    // Showing or hiding a pane makes up such moves, which would find an edge of a layout that is half done.
    return (m_isRearranging && event->type() == QEvent::HoverMove) || QMainWindow::event(event);
}

void DockArea::letGo()
{
    QList<QWidget*> draggable{this};
    std::ranges::copy(findChildren<QDockWidget*>(), std::back_inserter(draggable));
    for (QWidget* widget : std::as_const(draggable)) {
        QMouseEvent release(QEvent::MouseButtonRelease, {}, widget->mapToGlobal(QPointF()), Qt::LeftButton, {}, {});
        // Sent through the application, it would go on to the widgets around.
        static_cast<QObject*>(widget)->event(&release);
    }
    QHoverEvent leave(QEvent::HoverLeave, QPointF(), QPointF(), QPointF());
    event(&leave);
}

} // namespace yarnscope
