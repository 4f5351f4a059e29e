#pragma once

#include "core/model/scenario.h"

#include <QObject>

class QAction;
class QMenu;

namespace yarnscope {

class ChangeDialog;
class Session;
class ViewState;

/// What the user can do to a simulated cluster in mid-run, and undo.
class Interventions : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    Interventions(Session& session, ViewState& state, QWidget& window);

    /// It has every action.
    [[nodiscard]] QMenu* menu() const { return m_menu; }
    [[nodiscard]] QAction* submitAction() const { return m_submit; }
    [[nodiscard]] QAction* loseNodeAction() const { return m_loseNode; }
    [[nodiscard]] QAction* undoAction() const { return m_undo; }

    /// Makes the menu and the forms this many times their usual size, for a projector.
    void setMagnification(double factor);

signals:
    void clusterChanged();

private:
    template <class Make>
    QAction* addForm(const char* name, const QString& text, const QList<QKeySequence>& keys, Make make);
    void ask(ChangeDialog* dialog);
    /// A refusal goes to the form, if there is one.
    void carryOut(const Change& change, ChangeDialog* form);
    void undo();
    void refresh();

    Session& m_session;
    ViewState& m_state;
    QMenu* m_menu;
    QAction* m_submit = nullptr;
    QAction* m_loseNode = nullptr;
    QAction* m_undo;
    double m_magnification = 1;
    /// Opens a form when the present moment has arrived.
    QMetaObject::Connection m_comingForm;
    /// Lets the run go on when its form closes.
    QMetaObject::Connection m_resumption;
};

} // namespace yarnscope
