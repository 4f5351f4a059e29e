#include "app/window/debugger.h"

#include "app/window/workspace.h"
#include "core/session/session.h"
#include "widgets/common/actions.h"
#include "widgets/common/view_state.h"
#include "widgets/forecast/forecast_strip.h"
#include "widgets/inspector/inspector.h"
#include "widgets/rounds/rounds_pane.h"
#include "widgets/rounds/settings_pane.h"
#include "widgets/rounds/step_view.h"
#include "widgets/rounds/stepper_actions.h"
#include "widgets/transport/transport.h"

namespace yarnscope {

Debugger::Debugger(const Parts& parts, QWidget& window)
    : QObject(&window),
      m_parts(parts),
      m_stepper(parts.session),
      m_ends(parts.session),
      m_seeker(parts.session),
      m_keys(new StepperActions(m_stepper, parts.session, parts.state, window)),
      m_toRound(createAction(this, "toRound", tr("From a &Victim to Its Round, and Back"), {Qt::Key_BracketLeft})),
      m_toVictim(createAction(this, "toVictim", tr("To the Container's &End"), {Qt::Key_BracketRight}))
{
    auto* rounds = new RoundsPane(m_stepper, *m_keys->addBreakpoint);
    auto* steps = new StepView(m_stepper, *m_keys, parts.state);
    auto* settings = new SettingsPane(m_stepper);
    parts.workspace.addDebugPanes({rounds->header(), rounds, steps, settings->header(), settings});

    const auto follow = [this] { m_stepper.follow(m_parts.state.playhead(), m_parts.state.followsLive()); };
    connect(&parts.state, &ViewState::playheadChanged, this, follow);
    connect(&parts.state, &ViewState::followsLiveChanged, this, follow);
    connect(&m_stepper, &RoundStepper::moved, this, [this](Millis time) {
        m_parts.transport.actions().pause->trigger();
        m_parts.state.setPlayhead(time);
    });
    connect(&m_stepper, &RoundStepper::stepChanged, this, &Debugger::followStep);
    connect(&parts.session, &Session::frameReady, steps, &StepView::setFrame);
    connect(&parts.session, &Session::frameReady, this, &Debugger::enableJumps);
    connect(&parts.layouts, &Layouts::changed, this, &Debugger::showLayout);
    connect(&m_ends, &EndFeed::changed, this, [this] {
        m_parts.workspace.inspector().setEnd(m_ends.end());
        enableJumps();
    });
    connect(&parts.workspace.inspector(), &Inspector::roundWanted, m_toRound, &QAction::trigger);
    connect(parts.transport.actions().pause, &QAction::triggered, &m_stepper, &RoundStepper::stopSearching);
    connect(&parts.workspace.forecast(), &ForecastStrip::stepThroughRequested, this, [this] {
        m_stepper.open(m_stepper.list()->plannedAt(m_parts.state.playhead()));
        m_parts.layouts.show(Layout::Debug);
    });
    connect(m_toRound, &QAction::triggered, this, &Debugger::goToRound);
    connect(m_toVictim, &QAction::triggered, this, &Debugger::goToEnd);
    connect(&m_seeker, &EndSeeker::reached, this, &Debugger::leaveRoundFor);
    connect(parts.transport.actions().pause, &QAction::triggered, &m_seeker, &EndSeeker::cancel);
    connect(&parts.state, &ViewState::selectionChanged, &m_seeker, &EndSeeker::cancel);
    enableJumps();
}

QList<QAction*> Debugger::actions() const
{
    return m_keys->all() << m_toRound << m_toVictim;
}

void Debugger::showRound(const std::string& round, const std::string& step)
{
    m_stepper.openWhenReady(round, {.step = step, .insists = !step.empty()});
    m_parts.layouts.show(Layout::Debug);
}

void Debugger::showLayout()
{
    const bool debugging = m_parts.layouts.current() == Layout::Debug;
    m_cameFrom.reset();
    m_parts.transport.yieldDebugKeys(debugging);
    m_parts.workspace.setDebugging(debugging);
    m_keys->setActive(debugging);
    m_stepper.setActive(debugging);
}

void Debugger::followStep()
{
    const std::shared_ptr<const RoundStory>& story = m_stepper.story();
    const auto container = story ? story->containerOf(story->steps[m_stepper.step()]) : std::nullopt;
    const auto before = std::exchange(m_stepped, container);
    if (container == before || m_parts.layouts.current() != Layout::Debug) {
        return;
    }
    if (container) {
        m_parts.state.select(*container);
    } else if (m_parts.state.selection() == Selection(*before)) {
        m_parts.state.select({});
    }
}

const ContainerRecord* Debugger::selectedContainer() const
{
    const FramePtr frame = m_parts.session.frame();
    const auto* details = frame ? std::get_if<ContainerDetails>(frame->details.get()) : nullptr;
    return details ? &details->container : nullptr;
}

void Debugger::enableJumps()
{
    const ContainerRecord* container = selectedContainer();
    setAvailable(*m_toRound, m_ends.end() && m_ends.end()->round(),
                 tr("Select a container that was warned or killed."));
    setAvailable(*m_toVictim, container && (container->finished || m_seeker.canSeek()),
                 m_seeker.canSeek() ? tr("Select a container.") : tr("Select a container that has ended."));
}

void Debugger::goToRound()
{
    const std::shared_ptr<const ContainerEnd> end = m_ends.end();
    const ContainerId victim = end->container.record.id;
    const Layout from = m_parts.layouts.current();
    const bool isThere = from == Layout::Debug && m_stepper.story() &&
                         m_stepper.story()->entry.time == end->round()->time && (m_stepped == victim || m_cameFrom);
    if (isThere) {
        leaveRoundFor(end->container.record.finished.value_or(m_parts.state.playhead()));
        return;
    }
    m_stepper.open(*end->round(), {.container = victim});
    m_parts.layouts.show(Layout::Debug);
    m_cameFrom = from;
}

void Debugger::goToEnd()
{
    const ContainerRecord* container = selectedContainer();
    if (container && m_seeker.canSeek()) {
        m_stepped.reset();
        m_seeker.seek(container->id);
    } else if (container && container->finished) {
        leaveRoundFor(*container->finished);
    }
}

void Debugger::leaveRoundFor(Millis time)
{
    m_stepped.reset();
    m_parts.layouts.show(std::exchange(m_cameFrom, std::nullopt).value_or(m_parts.layouts.current()));
    m_parts.state.setPlayhead(time);
}

} // namespace yarnscope
