#pragma once

#include <QMenu>

namespace yarnscope {

class Workspace;

/// Does with keys what the mouse does to panes: it goes to one, and moves or resizes the one that has the keyboard.
class PaneMenu : public QMenu {
    Q_OBJECT

public:
    PaneMenu(Workspace& workspace, QWidget* parent);

private:
    /// Null if the keyboard is outside the workspace.
    [[nodiscard]] QWidget* focused() const;
    /// Those in view, column by column.
    [[nodiscard]] QWidgetList panes() const;
    void goOn(int by);
    void movePane();
    void grow(Qt::Orientation orientation, int pixels);

    Workspace& m_workspace;
};

} // namespace yarnscope
