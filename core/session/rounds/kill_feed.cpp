#include "core/session/rounds/kill_feed.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/rounds/growth.h"
#include "core/session/session.h"

namespace yarnscope {

KillFeed::KillFeed(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(Millis(500));
    connect(&m_rest, &QTimer::timeout, this, &KillFeed::follow);
    connect(&session, &Session::opened, this, &KillFeed::forget);
    connect(&session, &Session::closed, this, &KillFeed::forget);
    connect(&session, &Session::frameReady, this, &KillFeed::follow);
    connect(&session, &Session::statusChanged, this, &KillFeed::follow);
}

void KillFeed::setActive(bool active)
{
    m_active = active;
    follow();
}

std::span<const Blow> KillFeed::killsUpTo(Millis time) const
{
    if (!m_kills) {
        return {};
    }
    return {m_kills->begin(), std::ranges::upper_bound(*m_kills, time, {}, &Blow::time)};
}

void KillFeed::forget()
{
    m_index = std::make_shared<RoundIndex>();
    m_kills.reset();
    m_asked.reset();
    emit changed();
}

void KillFeed::follow()
{
    const FramePtr frame = m_session.frame();
    const bool rests = m_rest.isActive() && m_session.status().playback == Playback::Running;
    if (!m_active || !frame || rests || (m_asked && !hasGrown(*m_asked, *frame))) {
        return;
    }
    m_asked = frame;
    m_rest.start();
    using Kills = Result<std::vector<Blow>>;
    m_session.explainer().ask(
        {this},
        [index = m_index](Rewind& rewind) -> Kills {
            std::vector<Blow> kills;
            std::ranges::copy_if(index->update(rewind.reader()).blows, std::back_inserter(kills), &Blow::killed);
            return kills;
        },
        [this](Kills kills) {
            if (!kills) {
                emit m_session.failed(kills.error());
                return;
            }
            m_kills = std::move(*kills);
            emit changed();
        });
}

} // namespace yarnscope
