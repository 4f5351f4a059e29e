#pragma once

#include "core/model/event.h"
#include "core/observation/agenda.h"

#include <unordered_map>

namespace yarnscope::observation {

/// Holds events back, and puts in the demand that later allocations imply. A master is wanted from the start of its
/// attempt. Any other container is wanted from the latest of these:
///
/// - when its application's master began to run;
/// - when the application last held as many containers as this one brings it to;
/// - when the application last began a new stage, as shown by another size or by holding only its master;
/// - when its partition last had room to spare, since a request would have been served then.
///
/// What was never allocated is missed, so the result is a lower bound.
class DemandInference final : public EventSink {
public:
    explicit DemandInference(EventSink& events) : m_events(events) {}

    void accept(Millis at, const Event& event) override;
    /// Passes on all up to and including `time`.
    void release(Millis time);

    [[nodiscard]] std::size_t held() const { return m_held.size(); }
    [[nodiscard]] Millis oldest() const { return m_held.front().time; }

private:
    struct Wish {
        ApplicationId application;
        OutstandingRequest request;
    };

    struct Held {
        Millis time{};
        Event event;
        /// The wish that this allocation meets.
        std::unique_ptr<Wish> met;
    };

    /// As of the latest event that came in.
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

    /// As of the latest event that went out.
    struct Wanting {
        std::vector<OutstandingRequest> requests;
        std::vector<PartitionId> partitions;
        /// A reply has told its requests. Unless polls keep coming, they hold until its next allocation.
        bool told = false;
        bool changed = false;
    };

    std::unique_ptr<Wish> allocated(Millis at, const event::Allocated& event);
    void completed(Millis at, const event::Completed& event);
    void resize(Millis at, NodeId node, const Holding& capacity);
    void reviewRoom(Millis at, Room& room) const;
    void want(const Wish& wish, std::int32_t change);
    void passOn(const Held& held);
    void sendStaleDemand(Wanting& wanting, const event::RequestsSampled& told);
    void sendChanges();

    EventSink& m_events;
    BlockQueue<Held> m_held;
    Agenda<Wish> m_wishes;
    bool m_inferring = false;
    bool m_dominant = false;
    /// Nothing is wanted before this.
    Millis m_floor = Millis::min();
    std::unordered_map<ApplicationId, Holder> m_holders;
    std::unordered_map<ContainerId, Holding> m_holdings;
    std::unordered_map<NodeId, Holding> m_nodes;
    std::map<PartitionId, Room> m_rooms;
    Resource m_unlisted;

    Millis m_sending{};
    bool m_sendingInferred = false;
    std::unordered_map<ApplicationId, Wanting> m_wanting;
    std::vector<ApplicationId> m_changed;
};

} // namespace yarnscope::observation
