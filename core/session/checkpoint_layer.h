#pragma once

#include "core/analysis/checkpoints.h"
#include "core/session/worker_thread.h"

#include <atomic>
#include <condition_variable>

namespace yarnscope {

/// Runs a recorded simulation again on a thread of its own, for the checkpoints that a file does not hold. Any thread
/// may use it.
class CheckpointLayer {
public:
    /// It starts at once. For any other kind of recording it is through as soon as it has seen that.
    explicit CheckpointLayer(const std::string& path, Millis grace);
    ~CheckpointLayer();
    Q_DISABLE_COPY_MOVE(CheckpointLayer)

    [[nodiscard]] const std::shared_ptr<Checkpoints>& checkpoints() const { return m_checkpoints; }
    [[nodiscard]] bool hasReached(Millis time) const;
    /// The same, but it waits for that until the grace since its start is over.
    [[nodiscard]] bool reachesInTime(Millis time) const;

private:
    void lay(const std::string& path);
    void reach(Millis time);

    std::shared_ptr<Checkpoints> m_checkpoints = std::make_shared<Checkpoints>();
    std::chrono::steady_clock::time_point m_endOfGrace;
    mutable std::mutex m_mutex;
    mutable std::condition_variable m_moved;
    Millis m_reached{};
    std::atomic<bool> m_stopped = false;
    WorkerThread m_thread{QStringLiteral("checkpoints"), WorkerThread::Urgency::Background};
};

} // namespace yarnscope
