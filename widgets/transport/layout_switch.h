#pragma once

#include <QWidget>

namespace yarnscope {

/// A row of names, of which the checked action's is lit.
class LayoutSwitch : public QWidget {
    Q_OBJECT

public:
    explicit LayoutSwitch(const QList<QAction*>& layouts, QWidget* parent = nullptr);
};

} // namespace yarnscope
