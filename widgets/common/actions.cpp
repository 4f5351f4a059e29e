#include "widgets/common/actions.h"

#include <QPushButton>

namespace yarnscope {

namespace {

QString toolTipOf(const QAction& action)
{
    const QString keys = action.shortcut().toString(QKeySequence::NativeText);
    return keys.isEmpty() ? action.iconText() : QStringLiteral("%1 (%2)").arg(action.iconText(), keys);
}

} // namespace

QAction* createAction(QObject* parent, const char* name, const QString& text, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, parent);
    action->setObjectName(QLatin1String(name));
    // Chinese puts a mnemonic in brackets after the text, where Qt would remove only the ampersand.
    if (const qsizetype mnemonic = text.indexOf(u"(&"); mnemonic >= 0) {
        action->setIconText(QString(text).remove(mnemonic, 4));
    }
    action->setShortcuts(keys);
    action->setIconVisibleInMenu(false);
    action->setToolTip(toolTipOf(*action));
    return action;
}

void setAvailable(QAction& action, bool available, const QString& whyNot)
{
    action.setEnabled(available);
    action.setToolTip(available ? toolTipOf(action) : whyNot);
}

QPushButton* createActionButton(QAction& action, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    const auto follow = [&action, button] {
        button->setEnabled(action.isEnabled());
        button->setToolTip(action.toolTip());
    };
    QObject::connect(&action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    follow();
    return button;
}

} // namespace yarnscope
