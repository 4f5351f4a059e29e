#include "widgets/common/run_dialogs.h"

#include "core/session/session.h"

#include <QApplication>
#include <QDialog>
#include <QThread>
#include <QTimer>

namespace yarnscope {
namespace {

/// Qt keeps its own questions and context menus on the stack while their loop runs, and a parent would delete them.
void deleteOutsideInnerLoops(QDialog& dialog)
{
    if (QThread::currentThread()->loopLevel() > 1) {
        QTimer::singleShot(Millis(50), &dialog, [&dialog] { deleteOutsideInnerLoops(dialog); });
    } else {
        dialog.deleteLater();
    }
}

} // namespace

void dismiss(QDialog& dialog)
{
    QWidgetList windows = dialog.findChildren<QWidget*>() << &dialog;
    windows.removeIf([](const QWidget* widget) { return !widget->isWindow() || !widget->isVisible(); });
    const bool hadKeyboard = windows.contains(QApplication::activeWindow());
    for (QWidget* window : std::as_const(windows)) {
        window->setAttribute(Qt::WA_DeleteOnClose, false);
        window->close();
    }
    // The window manager would pass the keyboard to a window that is closing too, and then to none.
    if (hadKeyboard && dialog.parentWidget() != nullptr) {
        dialog.parentWidget()->activateWindow();
    }
    deleteOutsideInnerLoops(dialog);
}

void closeWithRun(QDialog& dialog, const Session& session)
{
    QObject::connect(&session, &Session::runReplaced, &dialog, [&dialog] { dismiss(dialog); });
}

} // namespace yarnscope
