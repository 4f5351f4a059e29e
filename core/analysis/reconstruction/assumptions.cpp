#include "core/analysis/reconstruction/assumptions.h"

#include <map>

namespace yarnscope {
namespace {

/// Above any that Hadoop gives out.
constexpr std::int64_t firstAssumedNumber = 900'000'000;

Resource meanOf(Resource total, std::int64_t count)
{
    for (std::int64_t& amount : total.amounts) {
        amount /= count;
    }
    return total;
}

class Assumer {
public:
    Assumer(ClusterState& state, const Resource& smallest, std::vector<Notice>& notes)
        : m_state(state), m_smallest(smallest), m_notes(notes)
    {
        for (auto& [id, application] : state.applications) {
            m_applications[id] = &application;
        }
    }

    Result<> run()
    {
        sizeContainers();
        return sizeNodes().map([this] {
            askForMasters();
            placeUnlistedContainers();
            placeReservations();
        });
    }

private:
    enum class Piece : std::uint8_t { Master, Task, Reservation };

    void noteIf(std::int64_t count, Phrase text)
    {
        if (count > 0) {
            m_notes.push_back({.text = std::move(text).arg(count)});
        }
    }

    static bool isPresent(const NodeRecord& node) { return !node.name.empty() && !node.removed; }

    /// A container of unknown size is like the others of its application.
    void sizeContainers()
    {
        std::map<ApplicationId, Resource> usual;
        for (const auto& [id, container] : m_state.containers) {
            if (!container.master) {
                usual[id.application] = maxPerType(usual[id.application], container.size);
            }
        }
        std::int64_t count = 0;
        for (auto& [id, container] : m_state.containers) {
            if (container.size.isZero()) {
                container.size = maxPerType(usual[id.application], m_smallest);
                m_state.nodes[indexOf(container.node)].used += container.size;
                ++count;
            }
        }
        noteIf(count, phrase("Reconstruction", "Containers of unknown size, taken to be like the others of their "
                                               "application: %L1."));
    }

    Result<> sizeNodes()
    {
        std::map<std::array<std::int64_t, maxResourceTypes>, int> sizes;
        std::vector<NodeRecord*> unsized;
        for (NodeRecord& node : m_state.nodes) {
            if (isPresent(node)) {
                node.capacity.isZero() ? unsized.push_back(&node) : void(++sizes[node.capacity.amounts]);
            }
        }
        if (!m_state.unlistedCapacity.isZero()) {
            shareUnlistedCapacity(unsized);
        } else if (!sizes.empty()) {
            const Resource usual{
                std::ranges::max_element(sizes, {}, [](const auto& size) { return size.second; })->first};
            std::int64_t count = 0;
            for (NodeRecord* node : unsized) {
                // Containers on no known node are somewhere on the others, so that node adds no capacity.
                if (node->name != unknownNodeName) {
                    node->capacity = maxPerType(usual, node->used);
                    ++count;
                }
            }
            noteIf(count, phrase("Reconstruction", "Nodes of unknown size, taken to be like most others: %L1."));
            placeStrays();
        } else if (!unsized.empty() || m_state.sight.untold.has(Aspect::Capacity)) {
            return failure({}, phrase("Reconstruction",
                                      "The size of the cluster is not known at this moment, so the engine cannot stand "
                                      "in for it. Choose a moment after its nodes have registered, or import the files "
                                      "again with --nodes or with a saved reply of /ws/v1/cluster/nodes."));
        }
        return {};
    }

    /// Each node gets what it holds and an even part of the rest.
    void shareUnlistedCapacity(std::vector<NodeRecord*> nodes)
    {
        if (nodes.empty()) {
            m_state.nodes.push_back(
                {.id = static_cast<NodeId>(m_state.nodes.size()), .name = std::string(unknownNodeName)});
            nodes.push_back(&m_state.nodes.back());
        }
        Resource free = m_state.unlistedCapacity;
        for (const NodeRecord* node : nodes) {
            free -= node->used;
        }
        free = atLeastZero(free);
        for (auto left = std::ssize(nodes); NodeRecord * node : nodes) {
            const Resource part = meanOf(free, left--);
            node->capacity = node->used + part;
            free -= part;
        }
        m_notes.push_back(
            {.text = phrase("Reconstruction", "The cluster's size is known, but not that of each node, so "
                                              "whether a container fits on one is a guess.")});
    }

    [[nodiscard]] NodeRecord* roomiestNode(PartitionId partition, bool unreserved)
    {
        NodeRecord* best = nullptr;
        const auto room = [](const NodeRecord& node) { return node.capacity.memoryMiB() - node.used.memoryMiB(); };
        for (NodeRecord& node : m_state.nodes) {
            if (isPresent(node) && !node.capacity.isZero() && node.partition == partition &&
                (!unreserved || node.reserved.isZero()) && (best == nullptr || room(node) > room(*best))) {
                best = &node;
            }
        }
        return best;
    }

    void placeStrays()
    {
        std::map<ContainerId, ContainerRecord*> strays;
        for (auto& [id, container] : m_state.containers) {
            if (m_state.nodes[indexOf(container.node)].capacity.isZero()) {
                strays[id] = &container;
            }
        }
        for (const auto& [id, container] : strays) {
            if (NodeRecord* node = roomiestNode(container->partition, container->isReservation())) {
                container->node = node->id;
                (container->isReservation() ? node->reserved : node->used) += container->size;
            }
        }
        noteIf(std::ssize(strays),
               phrase("Reconstruction", "Containers on unknown nodes, put where there is most room: %L1."));
    }

    void askForMasters()
    {
        std::int64_t count = 0;
        for (const auto& [id, application] : m_applications) {
            std::vector<OutstandingRequest> requests = requestsOf(*application);
            const bool needsMaster = application->phase < ApplicationPhase::Running && application->liveContainers == 0;
            if (needsMaster && std::ranges::none_of(requests, &OutstandingRequest::master)) {
                // Until it has a master, that is all that an application can ask for.
                count += requests.empty() ? 1 : 0;
                const OutstandingRequest first =
                    requests.empty() ? OutstandingRequest{.size = m_smallest} : requests[0];
                requests = {{.size = first.size, .count = 1, .partition = first.partition, .master = true}};
            }
            application->requests = Rare(std::move(requests));
        }
        noteIf(count, phrase("Reconstruction", "Waiting masters of unknown size, taken to be the smallest "
                                               "container: %L1."));
    }

    /// Puts `total` on the nodes in pieces like the application's requests, and returns how many there are.
    std::int64_t place(const ApplicationRecord& application, Resource total, Piece kind)
    {
        const bool reservations = kind == Piece::Reservation;
        const std::int64_t mostPieces = kind == Piece::Master ? 1 : 200;
        const OutstandingRequest like =
            application.requests->empty() ? OutstandingRequest{.size = m_smallest} : application.requests->front();
        const std::int64_t size = std::max<std::int64_t>(like.size.memoryMiB(), 1);
        std::int64_t placed = 0;
        for (std::int64_t left = std::clamp<std::int64_t>(total.memoryMiB() / size, 1, mostPieces); left > 0; --left) {
            NodeRecord* const node = roomiestNode(like.partition, reservations);
            if (node == nullptr) {
                break;
            }
            const int attempt = application.attempts.empty() ? 1 : application.attempts.back().number;
            ContainerRecord piece{.id = {application.id, attempt, 0, m_nextNumber++},
                                  .node = node->id,
                                  .partition = node->partition,
                                  .size = meanOf(total, left),
                                  .master = kind == Piece::Master};
            (reservations ? piece.reserved : piece.allocated) = application.submitted.value_or(Millis{});
            (reservations ? node->reserved : node->used) += piece.size;
            total -= piece.size;
            m_state.containers.emplace(piece.id, piece);
            ++placed;
        }
        return placed;
    }

    /// An even part of what the queue's masters hold, as far as Hadoop has told that.
    [[nodiscard]] Resource usualMasterOf(const ApplicationRecord& application) const
    {
        const auto active = std::ranges::count_if(m_applications, [&](const auto& entry) {
            return entry.second->queue == application.queue && entry.second->phase != ApplicationPhase::Waiting;
        });
        const Resource held = m_state.queues[indexOf(*application.queue)].share.masterUsed.value_or(Resource{});
        return maxPerType(meanOf(held, std::max<std::int64_t>(active, 1)), m_smallest);
    }

    void placeUnlistedContainers()
    {
        std::int64_t count = 0;
        for (const auto& [id, application] : m_applications) {
            const Resource used = application->report ? application->report->used.value_or(Resource{}) : Resource{};
            if (application->liveContainers > 0 || used.memoryMiB() <= 0 ||
                !m_state.sight.untold.has(Aspect::EveryContainer)) {
                continue;
            }
            const Resource master = minPerType(usualMasterOf(*application), used);
            place(*application, master, Piece::Master);
            if (used.memoryMiB() > master.memoryMiB()) {
                place(*application, used - master, Piece::Task);
            }
            ++count;
        }
        noteIf(count, phrase("Reconstruction", "Applications whose containers are not listed, so that what they hold "
                                               "was spread over the nodes: %L1."));
    }

    /// Hadoop's replies give only the amount. Every node lacks room for it, and the roomiest is the likeliest.
    void placeReservations()
    {
        std::int64_t count = 0;
        for (const auto& [id, application] : m_applications) {
            const Resource told = application->report ? application->report->reserved.value_or(Resource{}) : Resource{};
            if (told.memoryMiB() > 0 && application->reserved.isZero() && !application->requests->empty()) {
                count += place(*application, told, Piece::Reservation);
            }
        }
        noteIf(count, phrase("Reconstruction", "Reservations on unknown nodes, put where there is most room: %L1."));
    }

    ClusterState& m_state;
    Resource m_smallest;
    std::vector<Notice>& m_notes;
    /// In order, so that the guesses are the same every time.
    std::map<ApplicationId, ApplicationRecord*> m_applications;
    std::int64_t m_nextNumber = firstAssumedNumber;
};

} // namespace

std::vector<OutstandingRequest> requestsOf(const ApplicationRecord& application)
{
    if (application.requests) {
        return *application.requests;
    }
    std::vector<OutstandingRequest> requests;
    for (const auto& [partition, demand] : application.demands) {
        if (demand.containers > 0) {
            const auto count = std::min<std::int64_t>(demand.containers, std::numeric_limits<std::int32_t>::max());
            requests.push_back({.size = meanOf(demand.amount, demand.containers),
                                .count = static_cast<std::int32_t>(count),
                                .partition = partition});
        }
    }
    return requests;
}

Result<> assumeWhatIsMissing(ClusterState& state, const Resource& smallestContainer, std::vector<Notice>& notes)
{
    return Assumer(state, smallestContainer, notes).run();
}

} // namespace yarnscope
