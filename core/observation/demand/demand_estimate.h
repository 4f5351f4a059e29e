#pragma once

#include "core/observation/demand/wishes.h"

#include <unordered_map>

namespace yarnscope::observation {

/// Guesses since when each allocated container was wanted. A master is wanted from the start of its attempt. Any other
/// container is wanted from the latest of these:
///
/// - when its application's master began to run;
/// - when the application last held as many containers as this one brings it to;
/// - when the application last began a new stage, as shown by another size or by holding only its master;
/// - when its partition last had room to spare, since a request would have been served then.
///
/// That is too early for a master that asks by degrees or late, and it misses what was never allocated.
class DemandEstimate {
public:
    explicit DemandEstimate(Wishes& wishes) : m_wishes(wishes) {}

    /// It must hear every event, but guesses only while `inferring`.
    void accept(Millis at, const Event& event, bool inferring);

private:
    struct Holder {
        /// Nothing is wanted before this.
        Millis since{};
        bool hasMaster = false;
        bool ended = false;
        std::size_t containers = 0;
        /// Of its latest task.
        std::optional<Resource> size;
        /// At each index, when it last fell to that many containers.
        std::vector<Millis> fellTo;
    };

    struct Holding {
        Resource size;
        PartitionId partition{};
        bool master = false;
    };

    struct Room {
        Resource capacity;
        Resource used;
        std::optional<Millis> spareSince;
        Millis lastSpare = Millis::min();
    };

    /// Returns since when it was wanted.
    Millis book(Millis at, const event::Allocated& event, Holder& holder, bool master);
    void allocated(Millis at, const event::Allocated& event, bool inferring);
    void completed(Millis at, const event::Completed& event);
    void resize(Millis at, NodeId node, const Holding& capacity);
    void reviewRoom(Millis at, Room& room) const;

    Wishes& m_wishes;
    bool m_dominant = false;
    std::unordered_map<ApplicationId, Holder> m_holders;
    std::unordered_map<ContainerId, Holding> m_holdings;
    std::unordered_map<NodeId, Holding> m_nodes;
    std::map<PartitionId, Room> m_rooms;
    Resource m_unlisted;
};

} // namespace yarnscope::observation
