#include "core/session/rounds/kill_feed.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/session.h"

namespace yarnscope {

KillFeed::KillFeed(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_pacer(session, Millis(500), [this] { follow(); })
{
    connect(&session, &Session::runReplaced, this, &KillFeed::forget);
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
    m_kills.reset();
    m_pacer.reset();
    emit changed();
}

void KillFeed::follow()
{
    if (!m_active || !m_pacer.takeTurn()) {
        return;
    }
    using Kills = Result<std::vector<Blow>>;
    m_session.explainer().ask(
        {this},
        [index = m_session.explainer().roundIndex()](Rewind& rewind) -> Kills {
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
