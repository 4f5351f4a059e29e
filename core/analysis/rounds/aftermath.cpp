#include "core/analysis/rounds/aftermath.h"

#include "core/recording/reader.h"

#include <deque>

namespace yarnscope {

NamedContainer named(const Reader& reader, const ContainerRecord& container)
{
    const Reader::Application application = reader.findApplication(container.id.application);
    const bool hasName = application && !application->name.empty();
    return {.record = container,
            .application = hasName ? application->name : toString(container.id.application),
            .user = application ? application->user : std::string(),
            .queue = reader.head().queues[indexOf(container.queue)].path,
            .node = reader.head().nodes[indexOf(container.node)].name};
}

std::vector<std::vector<NamedContainer>> heirsOf(const Reader& reader, std::span<const ContainerRecord* const> ended)
{
    struct Newcomer {
        ContainerRecord record;
        std::int64_t unclaimedMiB = 0;
    };
    std::vector<std::vector<NamedContainer>> heirs(ended.size());
    if (ended.empty()) {
        return heirs;
    }
    std::map<NodeId, std::deque<Newcomer>> newcomers;
    for (const ContainerRecord* container : ended) {
        if (reader.head().nodes[indexOf(container->node)].name != unknownNodeName) {
            newcomers[container->node];
        }
    }
    const auto [first, last] = std::ranges::minmax(ended, {}, [](const ContainerRecord* one) { return one->finished; });
    for (const ContainerRecord& container : reader.allocationsIn({*first->finished, *last->finished + heirWindow})) {
        if (const auto node = newcomers.find(container.node); node != newcomers.end()) {
            node->second.push_back({container, std::max<std::int64_t>(container.size.memoryMiB(), 1)});
        }
    }
    for (std::size_t index = 0; index < ended.size(); ++index) {
        const ContainerRecord& container = *ended[index];
        std::deque<Newcomer>& waiting = newcomers[container.node];
        std::erase_if(waiting, [&](const Newcomer& newcomer) {
            return newcomer.record.id == container.id || newcomer.record.allocated < container.finished;
        });
        for (std::int64_t left = std::max<std::int64_t>(container.size.memoryMiB(), 1); left > 0 && !waiting.empty();) {
            Newcomer& next = waiting.front();
            const std::int64_t claimed = std::min(left, next.unclaimedMiB);
            heirs[index].push_back(named(reader, next.record));
            left -= claimed;
            next.unclaimedMiB -= claimed;
            if (next.unclaimedMiB == 0) {
                waiting.pop_front();
            }
        }
    }
    return heirs;
}

std::vector<Fate> fatesOf(const Reader& reader, const RoundList& list, const RoundEntry& round)
{
    const auto numberAt = [&](Millis time) {
        const RoundEntry* found = list.upTo(time);
        return found ? std::optional(found->number) : std::nullopt;
    };
    std::vector<Fate> fates;
    std::vector<const ContainerRecord*> killed;
    for (const Blow& blow : list.blowsOf(round)) {
        const ContainerRecord& container = *blow.container;
        Fate& fate =
            fates.emplace_back(Fate{.container = named(reader, container), .time = blow.time, .killed = blow.killed});
        const bool isLastWarning = !container.warnings.empty() && container.warnings.back().warned == blow.time;
        if (container.wasPreempted() && container.finished && (blow.killed || isLastWarning)) {
            fate.killedIn = numberAt(*container.finished);
        }
        if (!container.warnings.empty()) {
            fate.warnedIn = blow.killed ? numberAt(container.warnings.back().warned) : round.number;
        }
        if (blow.killed) {
            killed.push_back(&container);
        }
    }
    std::vector<std::vector<NamedContainer>> heirs = heirsOf(reader, killed);
    auto next = heirs.begin();
    for (Fate& fate : fates) {
        if (fate.killed) {
            fate.heirs = std::move(*next++);
        }
    }
    return fates;
}

} // namespace yarnscope
