#include "core/session/live/cluster_snapshot.h"

#include "core/session/live/live_run.h"
#include "core/session/open_run.h"

namespace yarnscope {

Result<ClusterSnapshot> snapshotCluster(const ClusterRequest& request)
{
    return createTemporaryRun().and_then([&](const std::shared_ptr<OpenRun>& temporary) {
        ClusterSnapshot snapshot{.path = temporaryPathOf(*temporary)};
        snapshot.folder = std::move(temporary->folder);
        return LiveRun::start(request, {.path = snapshot.path, .thorough = true})
            .and_then([&](const std::unique_ptr<LiveRun>& run) {
                snapshot.notes = run->takeNotes();
                return run->finish();
            })
            .map([&] { return snapshot; });
    });
}

} // namespace yarnscope
