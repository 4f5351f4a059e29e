#pragma once

#include <QAction>

namespace yarnscope {

/// An action whose tooltip shows its first shortcut. `name` is its object name.
QAction* createAction(QObject* parent, const char* name, const QString& text, const QList<QKeySequence>& keys = {});

/// Enables the action, or disables it and says why in its tooltip.
void setAvailable(QAction& action, bool available, const QString& whyNot);

} // namespace yarnscope
