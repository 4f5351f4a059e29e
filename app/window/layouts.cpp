#include "app/window/layouts.h"

#include "widgets/common/actions.h"

#include <QActionGroup>

namespace yarnscope {

Layouts::Layouts(QObject* parent) : QObject(parent), m_group(new QActionGroup(this))
{
    for (QAction* action : {createAction(this, "monitorLayout", tr("&Monitor"), {Qt::CTRL | Qt::Key_1}),
                            createAction(this, "teachLayout", tr("&Teach"), {Qt::CTRL | Qt::Key_2}),
                            createAction(this, "debugLayout", tr("De&bug"), {Qt::CTRL | Qt::Key_3})}) {
        action->setCheckable(true);
        m_group->addAction(action);
    }
    actions().front()->setChecked(true);
    connect(m_group, &QActionGroup::triggered, this, [this](QAction* action) {
        show(static_cast<Layout>(actions().indexOf(action)));
        emit chosen(m_current);
    });
}

QList<QAction*> Layouts::actions() const
{
    return m_group->actions();
}

void Layouts::show(Layout layout)
{
    actions().at(static_cast<int>(layout))->setChecked(true);
    if (std::exchange(m_current, layout) != layout) {
        emit changed(layout);
    }
}

const char* Layouts::names()
{
    return "monitor, teach, debug";
}

Layout Layouts::named(const QString& name)
{
    return static_cast<Layout>(
        std::max<qsizetype>(QString::fromLatin1(names()).split(QStringLiteral(", ")).indexOf(name.toLower()), 0));
}

QString Layouts::nameOf(Layout layout)
{
    return QString::fromLatin1(names()).split(QStringLiteral(", ")).at(static_cast<int>(layout));
}

} // namespace yarnscope
