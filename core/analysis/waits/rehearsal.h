#pragma once

#include "core/analysis/waits/asker.h"

namespace yarnscope::waiting {

/// What the allocator itself makes of the room that is free now: the nodes of a copy heartbeat in turn while nothing
/// arrives or ends, until nobody takes any more.
class Rehearsal : private EventSink {
public:
    struct Turn {
        /// How often every node had heartbeated before.
        std::int64_t heartbeats = 0;
        std::int64_t containersAhead = 0;
    };

    explicit Rehearsal(scheduler::Cluster cluster);

    /// Nothing if the request gets no container.
    [[nodiscard]] std::optional<Turn> turnOf(const Asker& asker) const;
    /// The first other application to get or reserve a node that the request may use.
    [[nodiscard]] const scheduler::Application* firstTaker(const Asker& asker) const;
    /// False if it was stopped for its length while containers were still being handed out.
    [[nodiscard]] bool isComplete() const { return m_complete; }

private:
    void accept(Millis at, const Event& event) override;
    void noteTaker(const event::Placement& placement);

    Turn m_now;
    std::int64_t m_decisions = 0;
    bool m_complete = true;
    std::map<std::pair<ApplicationId, scheduler::RequestKey>, Turn> m_turns;
    /// The first two in each partition, since one may be the asker.
    std::map<PartitionId, std::vector<ApplicationId>> m_takers;
};

} // namespace yarnscope::waiting
