#include "core/analysis/findings/detectors.h"
#include "core/recording/reader.h"

namespace yarnscope::finding {
namespace {

using namespace std::chrono_literals;

constexpr Millis loopLookBack = 5min;
/// On a very busy cluster the look back is shorter, so that an answer stays quick.
constexpr std::int64_t mostRowsForLoops = 20'000;
/// Once can be chance.
constexpr std::int64_t fewestReturns = 2;

/// A container that was killed, or allocated.
struct NodeMove {
    NodeId node{};
    Millis time{};
    bool isAllocation = false;
    ContainerId container;

    friend auto operator<=>(const NodeMove&, const NodeMove&) = default;
};

bool anyKilledIn(Reader& reader, TimeRange range)
{
    const SeriesSet series = reader.series({.range = {range.start, range.end + 1ms}, .pixels = 8});
    return std::ranges::any_of(series.cluster.of(Tally::Killed), [](double count) { return count > 0; });
}

/// Rows are in the order of their ends.
std::int64_t firstRowEndingAfter(const Reader& reader, Millis time)
{
    std::int64_t first = reader.firstContainerRow();
    for (std::int64_t end = reader.lastContainerRow() + 1; first < end;) {
        const std::int64_t middle = first + ((end - first) / 2);
        bool endsAfter = false;
        reader.forEachContainer(middle, middle, [&](std::int64_t, const ContainerRecord& container) {
            endsAfter = container.finished > time;
        });
        if (endsAfter) {
            end = middle;
        } else {
            first = middle + 1;
        }
    }
    return first;
}

/// By node, and there in order of time.
std::vector<NodeMove> movesIn(Reader& reader, TimeRange range)
{
    std::vector<NodeMove> moves;
    const auto note = [&](std::int64_t, const ContainerRecord& container) {
        if (container.allocated >= range.start) {
            moves.push_back({container.node, *container.allocated, true, container.id});
        }
        if (container.wasPreempted() && container.finished) {
            moves.push_back({container.node, *container.finished, false, container.id});
        }
    };
    const std::int64_t last = firstRowEndingAfter(reader, range.end) - 1;
    reader.forEachContainer(std::max(firstRowEndingAfter(reader, range.start), last - mostRowsForLoops), last, note);
    const ClusterState& state = reader.stateAt(range.end);
    for (const auto& [id, container] : state.containers) {
        note(0, container);
    }
    std::erase_if(moves, [&](const NodeMove& move) {
        return indexOf(move.node) >= state.nodes.size() || state.nodes[indexOf(move.node)].name == unknownNodeName;
    });
    std::ranges::sort(moves);
    return moves;
}

} // namespace

void addPreemptionLoops(Reader& reader, Millis at, std::vector<RunFinding>& findings)
{
    const TimeRange range{std::max(at - loopLookBack, reader.recorded().start), at};
    if (!anyKilledIn(reader, range)) {
        return;
    }
    struct Count {
        PreemptionLoop loop{.since = Millis::max()};
        std::pair<Millis, ContainerId> latest;
    };
    std::map<ApplicationId, Count> victims;
    // Each allocation takes the place of the oldest kill on its node that none has taken yet.
    std::vector<NodeMove> vacant;
    for (const NodeMove& move : movesIn(reader, range)) {
        std::erase_if(vacant, [&](const NodeMove& kill) { return kill.node != move.node; });
        if (!move.isAllocation) {
            PreemptionLoop& loop = victims[move.container.application].loop;
            ++loop.killed;
            loop.since = std::min(loop.since, move.time);
            vacant.push_back(move);
        } else if (!vacant.empty()) {
            const NodeMove kill = vacant.front();
            vacant.erase(vacant.begin());
            if (kill.container.application == move.container.application) {
                Count& count = victims[kill.container.application];
                ++count.loop.returned;
                count.latest = std::max(count.latest, std::pair(kill.time, kill.container));
            }
        }
    }
    for (auto& [id, count] : victims) {
        const Reader::Application application = reader.findApplication(id);
        if (application && count.loop.returned >= fewestReturns && 2 * count.loop.returned >= count.loop.killed) {
            count.loop.victim = {id, application->name, application->queue.value_or(rootQueue)};
            findings.push_back({count.loop, count.latest.second, static_cast<double>(count.loop.returned)});
        }
    }
}

} // namespace yarnscope::finding
