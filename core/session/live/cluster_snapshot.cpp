#include "core/session/live/cluster_snapshot.h"

#include "core/session/live/live_run.h"
#include "core/session/open_run.h"

namespace yarnscope {

Result<ClusterSnapshot> snapshotCluster(const ClusterRequest& request, const std::function<bool()>& stopped)
{
    return createTemporaryRun().and_then([&](const std::shared_ptr<OpenRun>& temporary) {
        ClusterSnapshot snapshot{.path = temporaryPathOf(*temporary)};
        snapshot.folder = std::move(temporary->folder);
        return LiveRun::start(request, {.path = snapshot.path, .thorough = true, .stopped = stopped})
            .and_then([&](const std::unique_ptr<LiveRun>& run) {
                snapshot.notes = run->takeNotes();
                return run->finish();
            })
            .and_then([&]() -> Result<ClusterSnapshot> {
                // What has been read so far would give a wrong answer.
                if (stopped()) {
                    return failure({}, phrase("Rewind", "Cancelled."));
                }
                return snapshot;
            });
    });
}

} // namespace yarnscope
