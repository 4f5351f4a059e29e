#include "core/analysis/reconstruction/logged_demand.h"

#include "core/analysis/reconstruction/assumptions.h"

#include <map>

namespace yarnscope {
namespace {

/// The one request by which an application's demand in a partition is raised or lowered.
struct AdjustableDemand {
    ApplicationRecord* application = nullptr;
    std::vector<OutstandingRequest> requests;
    std::size_t adjustable = 0;

    OutstandingRequest& request() { return requests[adjustable]; }
};

Resource taskSizeOf(const ClusterState& state, const ApplicationId& application, const Resource& smallest)
{
    Resource size = smallest;
    for (const auto& [id, container] : state.containers) {
        if (id.application == application && !container.master) {
            size = maxPerType(size, container.size);
        }
    }
    return size;
}

void matchLeafDemand(ClusterState& state, const RoundRow& row, const Resource& smallest)
{
    std::int64_t missing = row.pending.memoryMiB();
    std::map<ApplicationId, AdjustableDemand> asking;
    std::map<ApplicationId, AdjustableDemand> silent;
    for (auto& [id, application] : state.applications) {
        if (application.queue != row.queue || application.phase == ApplicationPhase::Waiting) {
            continue;
        }
        AdjustableDemand demand{&application, requestsOf(application)};
        std::optional<std::size_t> tasks;
        for (std::size_t index = 0; const OutstandingRequest& request : demand.requests) {
            if (request.partition == row.partition) {
                missing -= request.size.memoryMiB() * request.count;
                tasks = request.master || request.size.memoryMiB() <= 0 ? tasks : index;
            }
            ++index;
        }
        demand.adjustable = tasks.value_or(demand.requests.size());
        if (tasks || application.phase == ApplicationPhase::Running) {
            (tasks ? asking : silent)[id] = std::move(demand);
        }
    }
    if (asking.empty() && missing > 0) {
        asking = std::move(silent);
        for (auto& [id, demand] : asking) {
            demand.requests.push_back({.size = taskSizeOf(state, id, smallest), .partition = row.partition});
        }
    }
    // Evenly, since PEN counts only what each user's limit allows.
    for (auto left = std::ssize(asking); auto& [id, demand] : asking) {
        OutstandingRequest& request = demand.request();
        const std::int64_t size = std::max<std::int64_t>(request.size.memoryMiB(), 1);
        const std::int64_t part = missing / left--;
        const std::int64_t more = std::clamp<std::int64_t>(part > 0 ? (part + size - 1) / size : part / size,
                                                           -request.count, 1'000'000'000 - request.count);
        request.count += static_cast<std::int32_t>(more);
        missing -= more * size;
        demand.application->requests = Rare(std::move(demand.requests));
    }
}

} // namespace

bool matchLoggedDemand(ClusterState& state, const RoundTable& table, const Resource& smallestContainer)
{
    bool any = false;
    for (const RoundRow& row : table) {
        if (row.pass == 0 && !row.untold.has(RoundColumn::Pending)) {
            matchLeafDemand(state, row, smallestContainer);
            any = true;
        }
    }
    return any;
}

} // namespace yarnscope
