#pragma once

#include <QMainWindow>

#include <functional>

namespace yarnscope {

/// Docks that may be rearranged wherever the pointer is. Qt keeps the place of the pane or edge that the pointer holds
/// or rests on, and crashes if that place has gone.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    using QMainWindow::QMainWindow;

    /// Whatever moves docks goes through this. It ends a drag.
    void rearrange(const std::function<void()>& change);

protected:
    bool event(QEvent* event) override;

private:
    void letGo();

    bool m_isRearranging = false;
};

} // namespace yarnscope
