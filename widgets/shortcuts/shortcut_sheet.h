#pragma once

#include <QDialog>

namespace yarnscope {

/// Lists every action that has a shortcut, so it cannot go stale. One that several groups have is in the first.
class ShortcutSheet : public QDialog {
    Q_OBJECT

public:
    struct Group {
        QString title;
        QList<QAction*> actions;
    };

    explicit ShortcutSheet(const std::vector<Group>& groups, QWidget* parent = nullptr);
};

} // namespace yarnscope
