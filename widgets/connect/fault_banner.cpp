#include "widgets/connect/fault_banner.h"

#include "core/session/live/live_text.h"
#include "core/session/session.h"

namespace yarnscope {

FaultBanner::FaultBanner(Session& session, QWidget* parent) : Banner(Kind::Error, parent)
{
    setObjectName("fault");
    connect(&session, &Session::statusChanged, this, [this, &session] {
        const auto& live = session.status().live;
        const QString text = live ? describeLiveFault(*live) : QString();
        if (std::exchange(m_shown, text) != text) {
            setMessages(text.isEmpty() ? QStringList() : QStringList{text});
        }
    });
}

} // namespace yarnscope
