#include "core/recording/file/live_containers.h"

#include "core/recording/file/observed_fields.h"
#include "core/recording/state/lane_pool.h"
#include "core/recording/storage/beat.h"

#include <tuple>

namespace yarnscope {

namespace {

/// The containers stand in runs that differ only in these, and each run begins with a row of what it shares.
enum LiveColumn : std::uint8_t {
    LiveRunLength,
    LiveNumber,
    LiveNode,
    LiveNodeLane,
    LiveApplicationLane,
    LiveLocality,
    LiveSteps,
    LiveFirstStart,
};

/// The columns of each further step follow those of the start.
constexpr std::size_t liveStartColumn = LiveFirstStart + Beat::columns;
constexpr std::size_t liveSharedColumn = liveStartColumn + 4 * Beat::columns;
constexpr std::size_t sharedWidth = liveContainerColumns - liveSharedColumn;

auto sharedByRun(auto& container)
{
    return std::tie(container.id.application, container.id.attempt, container.id.epoch, container.application,
                    container.queue, container.partition, container.size, container.priority, container.requestId,
                    container.master, container.awaitsRecovery, container.untold);
}

/// The times that a live container may have. LiveSteps has a bit for each, and one more for what few have.
constexpr std::array liveSteps{&ContainerRecord::reserved, &ContainerRecord::allocated, &ContainerRecord::acquired,
                               &ContainerRecord::running};
constexpr unsigned hasRareFields = 1U << liveSteps.size();

/// The heartbeats at which live containers took their steps.
class LiveBeats {
public:
    explicit LiveBeats(std::size_t nodes) : m_nodes(nodes) {}

    Beat& of(const ContainerRecord& container, std::size_t step)
    {
        return liveSteps[step] == &ContainerRecord::acquired ? m_master : m_nodes[indexOf(container.node)];
    }

private:
    std::vector<Beat> m_nodes;
    Beat m_master;
};

/// Its first time counts from the start of the one before in its run, and each other from its own step before.
std::size_t columnOfStep(std::size_t step, bool isFirstStep, bool isFirstOfRun)
{
    if (isFirstStep) {
        return isFirstOfRun ? std::size_t{LiveFirstStart} : liveStartColumn;
    }
    return liveStartColumn + step * Beat::columns;
}

void encodeLive(Encoder& encoder, const ContainerRecord& container, const ContainerRecord* before, LiveBeats& beats)
{
    encoder.column(LiveNumber, wrappingMinus(container.id.number, before ? before->id.number : 0));
    encoder.column(LiveNode, container.node);
    encoder.column(LiveNodeLane, container.nodeLane);
    encoder.column(LiveApplicationLane, container.applicationLane);
    encoder.column(LiveLocality, container.locality ? indexOf(*container.locality) + 1 : 0);
    unsigned steps = 0;
    Millis last = before ? before->start() : Millis{};
    for (std::size_t step = 0; step < liveSteps.size(); ++step) {
        if (const std::optional<Millis>& time = container.*liveSteps[step]) {
            beats.of(container, step).encode(encoder, columnOfStep(step, steps == 0, before == nullptr), *time, last);
            last = *time;
            steps |= 1U << step;
        }
    }
    if (!container.warnings.empty() || container.report || !container.sources.empty()) {
        encoder(container.warnings, container.report, container.sources);
        steps |= hasRareFields;
    }
    encoder.column(LiveSteps, steps);
}

/// All but its number and its node.
void decodeLive(Decoder& decoder, ContainerRecord& container, const ContainerRecord* before, LiveBeats& beats)
{
    container.nodeLane = decoder.column<std::uint32_t>(LiveNodeLane);
    container.applicationLane = decoder.column<std::uint32_t>(LiveApplicationLane);
    requireIntact(std::max(container.nodeLane, container.applicationLane) < maxLanes);
    if (const auto locality = decoder.column(LiveLocality); locality > 0) {
        container.locality = checkedValue<Locality>(locality - 1);
    }
    const auto steps = decoder.column<unsigned>(LiveSteps);
    Millis last = before ? before->start() : Millis{};
    for (std::size_t step = 0; step < liveSteps.size(); ++step) {
        if (const unsigned bit = 1U << step; (steps & bit) != 0) {
            const std::size_t column = columnOfStep(step, (steps & (bit - 1)) == 0, before == nullptr);
            container.*liveSteps[step] = last = beats.of(container, step).decode(decoder, column, last);
        }
    }
    if ((steps & hasRareFields) != 0) {
        decoder(container.warnings, container.report, container.sources);
    }
}

/// Sorting keys that are at hand is far quicker than following a pointer for each comparison.
std::vector<const ContainerRecord*> inKeyframeOrder(const ClusterState& state)
{
    using Key = std::tuple<std::uint32_t, std::int64_t, std::int32_t, std::int32_t>;
    std::vector<std::pair<Key, const ContainerRecord*>> keyed;
    keyed.reserve(state.containers.size());
    for (const auto& [id, container] : state.containers) {
        keyed.emplace_back(Key(container.application, id.number, id.attempt, id.epoch), &container);
    }
    std::ranges::sort(keyed, [](const auto& left, const auto& right) { return left.first < right.first; });
    std::vector<const ContainerRecord*> sorted;
    sorted.reserve(keyed.size());
    for (const auto& entry : keyed) {
        sorted.push_back(entry.second);
    }
    return sorted;
}

/// Others index by these numbers without looking.
void requireKnownOwner(const ContainerRecord& container, const ClusterState& state)
{
    const auto owner = state.applications.find(container.id.application);
    requireIntact(owner != state.applications.end() && owner->second.ordinal == container.application &&
                  indexOf(container.queue) < state.queues.size() &&
                  indexOf(container.partition) < state.partitions.size());
}

} // namespace

void encodeLiveContainers(Encoder& encoder, const ClusterState& state)
{
    const std::vector<const ContainerRecord*> sorted = inKeyframeOrder(state);
    LiveBeats beats(state.nodes.size());
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto shared = sharedByRun(**first);
        std::apply([&](const auto&... fields) { encoder.row(liveSharedColumn, sharedWidth, fields...); }, shared);
        auto next = first;
        for (; next != sorted.end() && sharedByRun(**next) == shared; ++next) {
            encodeLive(encoder, **next, next == first ? nullptr : *std::prev(next), beats);
        }
        encoder.column(LiveRunLength, next - first);
        first = next;
    }
}

void decodeLiveContainers(Decoder& decoder, ClusterState& state)
{
    LiveBeats beats(state.nodes.size());
    while (decoder.leftIn(LiveRunLength) > 0) {
        ContainerRecord shared;
        std::apply([&](auto&... fields) { decoder.row(liveSharedColumn, sharedWidth, fields...); },
                   sharedByRun(shared));
        requireKnownOwner(shared, state);
        checkedSize(shared.size);
        const ContainerRecord* before = nullptr;
        for (auto left = decoder.column<std::size_t>(LiveRunLength); left > 0; --left) {
            shared.id.number = wrappingPlus(shared.id.number, decoder.column(LiveNumber));
            const auto [entry, isNew] = state.containers.emplace(shared.id, shared);
            ContainerRecord& container = entry->second;
            container.node = decoder.column<NodeId>(LiveNode);
            requireIntact(isNew && indexOf(container.node) < state.nodes.size());
            decodeLive(decoder, container, before, beats);
            before = &container;
        }
    }
}

} // namespace yarnscope
