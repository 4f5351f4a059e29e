#include "widgets/transport/transport.h"

#include "core/session/session.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
#include "widgets/common/view_state.h"

#include <set>

namespace yarnscope {

using namespace std::chrono_literals;

Transport::Transport(Session& session, ViewState& state, QObject* parent)
    : QObject(parent),
      m_session(session),
      m_state(state),
      m_actions{.run = createAction(this, "run", tr("&Run"), {Qt::Key_Space, Qt::Key_F5}),
                .pause = createAction(this, "pause", tr("&Pause"), {Qt::Key_Space, Qt::Key_F6}),
                .step = createAction(this, "step", tr("&Step"), {Qt::Key_F10}),
                .restart = createAction(this, "restart", tr("R&estart"),
                                        {Qt::CTRL | Qt::Key_R, Qt::CTRL | Qt::SHIFT | Qt::Key_F5}),
                .faster = createAction(this, "faster", tr("&Faster"), {Qt::CTRL | Qt::Key_Up}),
                .slower = createAction(this, "slower", tr("Slo&wer"), {Qt::CTRL | Qt::Key_Down}),
                .backToLive = createAction(this, "backToLive", tr("&Back to Live"), {Qt::CTRL | Qt::Key_L})}
{
    m_actions.run->setIcon(lineIcon("run"));
    m_actions.pause->setIcon(lineIcon("pause"));
    m_actions.step->setIcon(lineIcon("step"));
    m_actions.restart->setIcon(lineIcon("restart"));
    m_playback.setInterval(40ms);

    connect(m_actions.run, &QAction::triggered, this, &Transport::run);
    connect(m_actions.pause, &QAction::triggered, this, &Transport::pause);
    connect(m_actions.step, &QAction::triggered, this, &Transport::step);
    connect(m_actions.faster, &QAction::triggered, this, [this] { shiftSpeed(1); });
    connect(m_actions.slower, &QAction::triggered, this, [this] { shiftSpeed(-1); });
    connect(m_actions.backToLive, &QAction::triggered, &state, &ViewState::followLive);
    connect(&m_playback, &QTimer::timeout, this, &Transport::advancePlayhead);
    connect(&state, &ViewState::followsLiveChanged, this, &Transport::refresh);
    connect(&session, &Session::statusChanged, this, &Transport::refresh);
    connect(&session, &Session::opened, this, [this] {
        constexpr double replaySpeed = 30;
        m_playback.stop();
        m_speed = m_session.status().mode == Mode::Simulated ? m_session.status().speed : replaySpeed;
        m_suggestedSpeed = m_speed;
        refresh();
    });
    refresh();
}

bool Transport::isRunning() const
{
    return m_playback.isActive() || m_session.status().playback == Playback::Running ||
           (isConnected() && m_state.followsLive());
}

std::vector<double> Transport::speeds() const
{
    const std::set<double> speeds{1, 2, 5, 10, 30, 60, 120, 300, 1000, 3000, flatOut, m_suggestedSpeed};
    return {speeds.begin(), speeds.end()};
}

void Transport::setSpeed(double speed)
{
    m_speed = speed;
    m_session.setSpeed(speed);
    refresh();
}

void Transport::yieldDebugKeys(bool yield)
{
    using Keys = QList<QKeySequence>;
    m_actions.run->setShortcuts(yield ? Keys{Qt::Key_Space} : Keys{Qt::Key_Space, Qt::Key_F5});
    m_actions.step->setShortcuts(yield ? Keys{} : Keys{Qt::Key_F10});
    refresh();
}

bool Transport::drivesSimulation() const
{
    return m_session.status().mode == Mode::Simulated && m_session.status().playback != Playback::Finished;
}

bool Transport::isConnected() const
{
    return m_session.status().mode == Mode::Connected;
}

void Transport::run()
{
    if (drivesSimulation()) {
        m_state.followLive();
        m_session.run();
        return;
    }
    if (m_state.playhead() >= m_state.extent().end && !isConnected()) {
        m_state.setPlayhead(m_state.extent().start);
    }
    m_sinceAdvanced.start();
    m_playback.start();
    refresh();
}

void Transport::pause()
{
    m_playback.stop();
    m_session.pause();
    // A cluster runs on, and so does its recording. Only the view holds still.
    if (isConnected()) {
        m_state.setPlayhead(m_state.playhead());
    }
    refresh();
}

void Transport::step()
{
    if (drivesSimulation()) {
        m_state.followLive();
        m_session.step();
    } else {
        pause();
        m_state.setPlayhead(m_state.playhead() + 1s);
    }
}

void Transport::shiftSpeed(int by)
{
    const std::vector<double> choices = speeds();
    const std::ptrdiff_t present = std::ranges::lower_bound(choices, m_speed) - choices.begin();
    setSpeed(choices[std::clamp<std::ptrdiff_t>(present + by, 0, std::ssize(choices) - 1)]);
}

void Transport::advancePlayhead()
{
    // A recording has no limit to its speed, so at the fastest it plays in three seconds.
    const double speed = m_speed == flatOut ? std::max<double>(3000, m_state.extent().length() / 3.0s) : m_speed;
    const Millis next = m_state.playhead() + Millis(std::llround(m_sinceAdvanced.restart() * speed));
    if (next >= m_state.extent().end) {
        pause();
        m_state.followLive();
    } else {
        m_state.setPlayhead(next);
    }
}

void Transport::refresh()
{
    const bool open = m_session.status().mode != Mode::Closed;
    if (!open || drivesSimulation()) {
        m_playback.stop();
    }
    m_actions.run->setEnabled(open && !isRunning());
    m_actions.pause->setEnabled(open && isRunning());
    setAvailable(*m_actions.step, drivesSimulation() || (open && !m_state.followsLive()), tr("The run is at its end."));
    setAvailable(*m_actions.restart, m_session.status().seed.has_value(), tr("Only a simulated run can be restarted."));
    m_actions.faster->setEnabled(open && m_speed < flatOut);
    m_actions.slower->setEnabled(open && m_speed > 1);
    m_actions.backToLive->setEnabled(open && !m_state.followsLive());
    m_actions.backToLive->setIconText(drivesSimulation() || isConnected() || !open ? tr("Back to live")
                                                                                   : tr("Go to the end"));
    m_state.setRunning(m_session.status().playback == Playback::Running || isConnected());
    emit changed();
}

} // namespace yarnscope
