#include "core/recording/second_lives.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace yarnscope {

namespace {

bool beginsWithRecovery(const ContainerRecord& container)
{
    return container.untold.has(Detail::Start) && !container.sources.empty() &&
           container.sources.front().milestone == Milestone::Recovered;
}

ContainerRecord withSecondLife(ContainerRecord container, const ContainerRecord& second)
{
    // Its master may have been told of the kill, whatever came of the container afterwards.
    if (!container.wasPreempted() || second.wasPreempted()) {
        container.finished = second.finished;
        container.exitStatus = second.exitStatus;
        container.cause = second.cause;
        container.causeInferred = second.causeInferred;
        container.untold.set(Detail::End, second.untold.has(Detail::End));
        std::erase_if(container.sources, [](const Citation& source) { return source.milestone == Milestone::Ended; });
        std::ranges::copy(second.sources, std::back_inserter(container.sources));
        std::ranges::copy(second.warnings, std::back_inserter(container.warnings));
    }
    return container;
}

} // namespace

void forEachContainerOnce(const Reader& reader, const std::function<void(const ContainerRecord&)>& visit)
{
    std::unordered_map<ContainerId, std::vector<ContainerRecord>> laterLives;
    if (!reader.restarts().empty()) {
        reader.forEachAllocation([&](const ContainerRecord& container) {
            if (beginsWithRecovery(container)) {
                laterLives[container.id].push_back(container);
            }
        });
    }
    reader.forEachAllocation([&](const ContainerRecord& container) {
        const auto later = laterLives.find(container.id);
        if (later == laterLives.end()) {
            visit(container);
        } else if (const std::vector<ContainerRecord> lives = std::exchange(later->second, {}); !lives.empty()) {
            // `--keep` may have dropped the first life.
            const auto rest = lives | std::views::drop(beginsWithRecovery(container) ? 1 : 0);
            visit(std::accumulate(rest.begin(), rest.end(), container, withSecondLife));
        }
    });
}

} // namespace yarnscope
