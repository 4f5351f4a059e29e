#include "core/session/rounds/end_feed.h"

#include "core/analysis/rewind.h"
#include "core/session/explainer.h"
#include "core/session/session.h"

namespace yarnscope {

EndFeed::EndFeed(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::runReplaced, this, &EndFeed::follow);
    connect(&session, &Session::frameReady, this, &EndFeed::follow);
}

void EndFeed::follow()
{
    const FramePtr frame = m_session.frame();
    const auto* details = frame ? std::get_if<ContainerDetails>(frame->details.get()) : nullptr;
    const bool tells = details != nullptr && (details->container.finished || !details->container.warnings.empty());
    if (m_asked && (!tells || m_asked->first.id != details->container.id)) {
        m_session.explainer().cancel({this});
        m_asked.reset();
        show(nullptr);
    }
    if (!tells) {
        return;
    }
    const ContainerRecord& container = details->container;
    // Only who got its space can still change, and only until somebody has.
    const bool awaitsHeir = container.finished && (!m_end || !m_end->heirs || m_end->heirs->empty());
    const Millis until = awaitsHeir ? std::min(frame->recorded.end, *container.finished + heirWindow) : Millis{};
    if (m_asked && m_asked->first == container && m_asked->second >= until) {
        return;
    }
    m_asked = {container, until};
    m_session.explainer().ask(
        {this},
        [index = m_session.explainer().roundIndex(), id = toString(container.id)](Rewind& rewind) {
            return explainEnd(rewind, index->update(rewind.reader()), id);
        },
        [this](Result<ContainerEnd> end) {
            show(end ? std::make_shared<const ContainerEnd>(std::move(*end)) : nullptr);
        },
        Explainer::Pace::Hasty);
}

void EndFeed::show(std::shared_ptr<const ContainerEnd> end)
{
    m_end = std::move(end);
    emit changed();
}

} // namespace yarnscope
