#include "widgets/common/layouts.h"

#include <QVBoxLayout>
#include <QWidget>

namespace yarnscope {

QVBoxLayout* stackIn(QWidget& parent, std::initializer_list<QWidget*> children)
{
    auto* layout = new QVBoxLayout(&parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* child : children) {
        layout->addWidget(child);
    }
    return layout;
}

void fillWith(QWidget& widget, QPalette::ColorRole role)
{
    // Setting the same role would repaint the widget and all that it holds.
    if (widget.backgroundRole() != role || !widget.autoFillBackground()) {
        widget.setBackgroundRole(role);
    }
    widget.setAutoFillBackground(true);
}

void clearLayout(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

QWidget* createDivider()
{
    auto* divider = new QWidget;
    divider->setFixedHeight(1);
    fillWith(*divider, QPalette::Mid);
    return divider;
}

} // namespace yarnscope
