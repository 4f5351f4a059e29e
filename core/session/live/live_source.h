#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/session/live/live_status.h"
#include "core/session/open_run.h"

#include <atomic>

class QThread;

namespace yarnscope {

/// The source thread of one connection: it connects, and then polls until it is stopped.
class LiveSource {
public:
    /// All are called on other threads.
    struct Listeners {
        std::function<void(const OpenedRun&)> opened;
        std::function<void(const LiveStatus&, const std::vector<Notice>& notes)> polled;
        CommitListener onCommit;
    };

    LiveSource(ClusterRequest request, Listeners listeners);
    ~LiveSource();
    Q_DISABLE_COPY_MOVE(LiveSource)

    /// It returns at once. The thread ends soon after.
    void stop() { m_stopped = true; }
    void wait();

private:
    void watch(const ClusterRequest& request, const Listeners& listeners);

    std::atomic<bool> m_stopped = false;
    std::unique_ptr<QThread> m_thread;
};

} // namespace yarnscope
