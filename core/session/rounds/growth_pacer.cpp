#include "core/session/rounds/growth_pacer.h"

#include "core/session/session.h"

namespace yarnscope {
namespace {

/// A paused run can gain rounds without its clock moving on, so the cluster counts too.
bool hasGrown(const Frame& before, const Frame& now)
{
    return before.recorded != now.recorded || (now.live && before.cluster != now.cluster);
}

} // namespace

GrowthPacer::GrowthPacer(const Session& session, Millis rest, const std::function<void()>& look) : m_session(session)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(rest);
    QObject::connect(&m_rest, &QTimer::timeout, &m_rest, look);
    QObject::connect(&session, &Session::frameReady, &m_rest, look);
    QObject::connect(&session, &Session::statusChanged, &m_rest, look);
}

bool GrowthPacer::takeTurn()
{
    const FramePtr frame = m_session.frame();
    const bool rests = m_rest.isActive() && m_session.status().playback == Playback::Running;
    if (!frame || rests || (m_read && !hasGrown(*m_read, *frame))) {
        return false;
    }
    m_read = frame;
    m_rest.start();
    return true;
}

void GrowthPacer::reset()
{
    m_read.reset();
    m_rest.stop();
}

} // namespace yarnscope
