#pragma once

#include <QObject>

class QAction;

namespace yarnscope {

class RoundStepper;
class Session;
class ViewState;

/// The debugger's keys. They are enabled only while the Debug layout is shown.
class StepperActions : public QObject {
    Q_OBJECT

public:
    StepperActions(RoundStepper& stepper, Session& session, ViewState& state, QWidget& window);

    void setActive(bool active);
    [[nodiscard]] QList<QAction*> all() const;

    QAction* const back;
    QAction* const next;
    QAction* const into;
    QAction* const finish;
    QAction* const forward;
    QAction* const backward;
    QAction* const stop;
    QAction* const toggleBreakpoint;
    QAction* const addBreakpoint;

private:
    void refresh();
    void toggleForSelection();
    void askForBreakpoint();

    RoundStepper& m_stepper;
    Session& m_session;
    ViewState& m_state;
    QWidget& m_window;
    bool m_active = false;
};

} // namespace yarnscope
