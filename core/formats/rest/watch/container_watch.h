#pragma once

#include "core/formats/rest/watch/node_watch.h"
#include "core/formats/rest/watch/victims.h"

namespace yarnscope::reply {

/// All that a reply says of one container's life.
void tellContainer(FactOutput& output, const Container& container, bool master, Witness witness);

/// Follows the containers of one application from list to list, and works out which of them were preempted.
class ContainerWatch {
public:
    ContainerWatch(FactOutput& output, const NodeWatch& nodes) : m_output(output), m_nodes(nodes) {}

    /// The live ones of `attempt`; with 0, only some. Gives the times at which those that are new were allocated.
    std::vector<Millis> readList(std::span<const Container> listed, int attempt,
                                 const std::optional<ContainerId>& master);
    /// Another source has told how it ended.
    void forget(const ContainerId& id) { m_live.erase(id); }
    /// The application holds nothing any more, since `time` at the latest.
    void endAll(Millis time);

    /// The application's counters have risen by this much.
    void addPreempted(const Preempted& more);
    /// Holds the unexplained ends of this poll back until the next has read the counters again.
    void awaitCounters() { m_awaitsCounters = true; }
    void nameVictim(const ContainerId& id);
    /// Tells the ends. Gives the number that it put down to preemption without being told so.
    std::size_t finishPoll();
    void managerChanged();

    [[nodiscard]] std::size_t size() const { return m_live.size(); }
    [[nodiscard]] bool owesVictims() const { return m_unexplained.containers > 0; }

private:
    struct Held {
        Container container;
        bool master = false;
        bool named = false;
        bool awaitsRecovery = false;
        Millis seen{};
    };

    struct Leaving {
        Departed departed;
        Reading source;
        bool heldBack = false;
    };

    bool readListed(const Container& container, bool master);
    void end(const Held& held, Millis time);
    void tellEnd(const Leaving& leaving, bool preempted);

    FactOutput& m_output;
    const NodeWatch& m_nodes;
    std::map<ContainerId, Held> m_live;
    std::vector<Leaving> m_leaving;
    std::optional<Millis> m_managerChanged;
    Preempted m_unexplained;
    /// Whether the containers have been looked at since the counters rose, so that the victims have left.
    bool m_lookedSince = false;
    bool m_awaitsCounters = false;
};

} // namespace yarnscope::reply
