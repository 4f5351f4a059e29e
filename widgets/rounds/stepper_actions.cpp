#include "widgets/rounds/stepper_actions.h"

#include "core/session/rounds/round_stepper.h"
#include "core/session/session.h"
#include "widgets/common/actions.h"
#include "widgets/common/run_dialogs.h"
#include "widgets/common/view_state.h"
#include "widgets/rounds/breakpoint_dialog.h"

namespace yarnscope {

StepperActions::StepperActions(RoundStepper& stepper, Session& session, ViewState& state, QWidget& window)
    : QObject(&window),
      back(createAction(this, "stepBack", tr("Step &Back"), {Qt::ALT | Qt::Key_Left})),
      next(createAction(this, "nextStep", tr("&Next Step"), {Qt::Key_F10})),
      into(createAction(this, "stepInto", tr("Step &Into"), {Qt::Key_F11})),
      finish(createAction(this, "finishRound", tr("&Finish the Round"), {Qt::SHIFT | Qt::Key_F11})),
      forward(createAction(this, "continue", tr("&Continue to a Breakpoint"), {Qt::Key_F5})),
      backward(createAction(this, "runBack", tr("&Run Back to a Breakpoint"), {Qt::ALT | Qt::SHIFT | Qt::Key_Left})),
      stop(createAction(this, "stopDebugging", tr("&Stop"), {Qt::SHIFT | Qt::Key_F5})),
      toggleBreakpoint(
          createAction(this, "toggleBreakpoint", tr("&Toggle a Breakpoint for the Selection"), {Qt::Key_F9})),
      addBreakpoint(createAction(this, "addBreakpoint", tr("&Add a Breakpoint…"), {Qt::CTRL | Qt::Key_F9})),
      m_stepper(stepper),
      m_session(session),
      m_state(state),
      m_window(window)
{
    connect(back, &QAction::triggered, &stepper, &RoundStepper::stepBack);
    connect(next, &QAction::triggered, &stepper, &RoundStepper::nextPhase);
    connect(into, &QAction::triggered, &stepper, &RoundStepper::stepInto);
    connect(finish, &QAction::triggered, &stepper, &RoundStepper::finishRound);
    connect(forward, &QAction::triggered, this, [this] { m_stepper.runToBreakpoint(Direction::Forward); });
    connect(backward, &QAction::triggered, this, [this] { m_stepper.runToBreakpoint(Direction::Back); });
    connect(stop, &QAction::triggered, this, [this] {
        m_stepper.stopSearching();
        m_stepper.dropChanges();
        m_session.pause();
    });
    connect(toggleBreakpoint, &QAction::triggered, this, &StepperActions::toggleForSelection);
    connect(addBreakpoint, &QAction::triggered, this, &StepperActions::askForBreakpoint);
    connect(&stepper, &RoundStepper::stepChanged, this, &StepperActions::refresh);
    connect(&stepper, &RoundStepper::listChanged, this, &StepperActions::refresh);
    refresh();
}

QList<QAction*> StepperActions::all() const
{
    return {next, into, finish, back, forward, backward, stop, toggleBreakpoint, addBreakpoint};
}

void StepperActions::setActive(bool active)
{
    m_active = active;
    refresh();
}

void StepperActions::refresh()
{
    const bool open = m_active && m_session.frame();
    const bool free = open && !m_stepper.isSearching();
    const bool breaks = std::ranges::any_of(m_stepper.breakpoints(), &Breakpoint::enabled);
    for (QAction* action : {back, next, into, finish}) {
        setAvailable(*action, free && m_stepper.story(), tr("No round is open."));
    }
    for (QAction* action : {forward, backward}) {
        setAvailable(*action, free && breaks, breaks ? tr("Not just now.") : tr("No breakpoint is switched on."));
    }
    for (QAction* action : {stop, toggleBreakpoint, addBreakpoint}) {
        action->setEnabled(open);
    }
}

void StepperActions::toggleForSelection()
{
    using enum Breakpoint::Kind;
    const Details& details = *m_session.frame()->details;
    const auto* container = std::get_if<ContainerDetails>(&details);
    const auto* application = std::get_if<ApplicationDetails>(&details);
    if (const auto* queue = std::get_if<QueueDetails>(&details)) {
        m_stepper.toggleBreakpoint({.kind = QueueLoses, .queue = queue->queue.path});
    } else if (container || application) {
        const ApplicationRecord& record = *(container ? container->application : application->application);
        m_stepper.toggleBreakpoint({.kind = ApplicationLoses, .application = record.id, .name = record.name});
    } else {
        m_stepper.toggleBreakpoint({.kind = Time, .time = m_state.playhead()});
    }
}

void StepperActions::askForBreakpoint()
{
    auto* dialog = new BreakpointDialog(m_session.frame(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (std::ranges::count(m_stepper.breakpoints(), dialog->breakpoint()) == 0) {
            m_stepper.toggleBreakpoint(dialog->breakpoint());
        }
    });
    closeWithRun(*dialog, m_session);
    dialog->open();
}

} // namespace yarnscope
