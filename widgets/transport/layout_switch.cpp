#include "widgets/transport/layout_switch.h"

#include "widgets/common/painting.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace yarnscope {
namespace {

class LayoutButton : public QToolButton {
public:
    explicit LayoutButton(QAction* action)
    {
        setDefaultAction(action);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedSize(QFontMetrics(themeFont(TextStyle::Strong)).horizontalAdvance(action->iconText()) + 22, 28);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        QStyleOption option;
        option.initFrom(this);
        if (isChecked() || underMouse()) {
            paintBox(painter, rect(), isChecked() ? theme().selection : blend(theme().panel, theme().text, 0.08));
        }
        paintText(painter, rect(), defaultAction()->iconText(), isChecked() ? TextStyle::Strong : TextStyle::Body,
                  isChecked() ? theme().accent : theme().muted, Qt::AlignHCenter);
        paintFocus(painter, option);
    }
};

} // namespace

LayoutSwitch::LayoutSwitch(const QList<QAction*>& layouts, QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (QAction* action : layouts) {
        row->addWidget(new LayoutButton(action));
    }
}

} // namespace yarnscope
