#pragma once

#include "core/analysis/rounds/end_ahead.h"

#include <QObject>

#include <optional>

namespace yarnscope {

class Session;

/// Runs the open simulation on, just as far as a container's end and whoever got its space.
class EndSeeker : public QObject {
    Q_OBJECT

public:
    explicit EndSeeker(Session& session, QObject* parent = nullptr);

    /// Whether a simulation is open that has further to go.
    [[nodiscard]] bool canSeek() const;
    void seek(const ContainerId& container);
    /// Stops looking for the end. A run that is already on its way there is the caller's to pause.
    void cancel();

signals:
    /// The session's frame now covers that time.
    void reached(yarnscope::Millis end);

private:
    void checkArrival();

    Session& m_session;
    std::optional<EndAhead> m_goal;
};

} // namespace yarnscope
