#pragma once

#include <QAction>

class QPushButton;

namespace yarnscope {

/// An action whose tooltip shows its first shortcut. `name` is its object name.
QAction* createAction(QObject* parent, const char* name, const QString& text, const QList<QKeySequence>& keys = {});

/// Enables the action, or disables it and says why in its tooltip.
void setAvailable(QAction& action, bool available, const QString& whyNot);

/// A button that triggers the action, and follows its state and its tooltip. A click leaves the keyboard where it is.
QPushButton* createActionButton(QAction& action, const QString& text);

} // namespace yarnscope
