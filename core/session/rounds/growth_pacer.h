#pragma once

#include "core/session/frame.h"

#include <QTimer>

#include <functional>

namespace yarnscope {

class Session;

/// Says when a growing recording is worth reading again. While a simulation runs, that is only now and then.
class GrowthPacer {
public:
    /// Calls `look` whenever takeTurn() may have become true.
    GrowthPacer(const Session& session, Millis rest, const std::function<void()>& look);

    /// Whether to read now. If so, the present frame counts as read.
    bool takeTurn();
    /// The next turn needs neither growth nor rest.
    void reset();

private:
    const Session& m_session;
    FramePtr m_read;
    QTimer m_rest;
};

} // namespace yarnscope
