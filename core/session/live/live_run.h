#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/session/live/live_status.h"

#include <functional>
#include <memory>

namespace yarnscope {

/// Polls a cluster into a recording. Make and use it on one thread, which it blocks.
class LiveRun {
public:
    struct Options {
        /// It is touched only once the cluster has answered, and can be read from then on.
        std::string path;
        std::optional<Millis> keep;
        /// How far to look back if the request does not say and the log can be read.
        Millis glance{};
        /// The first poll reads every application's containers, however long the budget makes that.
        bool thorough = false;
        /// Asked often. Returning true ends any wait.
        std::function<bool()> stopped = [] { return false; };
        /// Called on the writer's thread whenever readers can see more.
        std::function<void()> onCommit;
        /// Called while looking back, with the time reached.
        std::function<void(Millis)> onLookBack;
    };

    /// Connects, and records the past and the first poll. Here a fault of the cluster is an error.
    static Result<std::unique_ptr<LiveRun>> start(const ClusterRequest& request, const Options& options);
    ~LiveRun();

    /// Waits until the next poll is due, and records it. A fault of the cluster becomes a gap, so this fails only if
    /// the recording cannot be written.
    Result<> advance();
    /// Closes the recording. Nothing may follow.
    Result<> finish();

    [[nodiscard]] LiveStatus status() const;
    /// What has been assumed or could not be read since the last call.
    std::vector<Notice> takeNotes();

private:
    class Private;
    explicit LiveRun(std::unique_ptr<Private> parts);

    std::unique_ptr<Private> m_private;
};

} // namespace yarnscope
