#include "core/session/rounds/end_seeker.h"

#include "core/session/explainer.h"
#include "core/session/session.h"

namespace yarnscope {

EndSeeker::EndSeeker(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::frameReady, this, &EndSeeker::checkArrival);
    // A run that comes to rest short of the goal has been paused by the user.
    for (const auto signal : {&Session::runReplaced, &Session::settled}) {
        connect(&session, signal, this, [this] { m_goal.reset(); });
    }
}

bool EndSeeker::canSeek() const
{
    return m_session.status().mode == Mode::Simulated && m_session.status().playback != Playback::Finished;
}

void EndSeeker::seek(const ContainerId& container)
{
    cancel();
    m_session.pause();
    m_session.explainer().ask(
        {this}, [container](Rewind& rewind) { return lookAheadToEnd(rewind, container); },
        [this](const Result<EndAhead>& ahead) {
            if (!ahead) {
                emit m_session.failed(ahead.error());
                return;
            }
            if (ahead->until > m_session.status().recorded.end) {
                m_session.runUntil(ahead->until);
            }
            m_goal = *ahead;
            checkArrival();
        });
}

void EndSeeker::cancel()
{
    m_session.explainer().cancel({this});
    m_goal.reset();
}

void EndSeeker::checkArrival()
{
    const FramePtr frame = m_session.frame();
    if (m_goal && frame && frame->recorded.end >= m_goal->until) {
        const Millis end = m_goal->end;
        m_goal.reset();
        emit reached(end);
    }
}

} // namespace yarnscope
