#pragma once

#include "core/model/import_report.h"
#include "core/observation/loose_ends.h"
#include "core/observation/share_book.h"

namespace yarnscope::observation {

/// Whether, without a time, it holds from the start rather than at the end.
bool countsFromStart(const Fact& fact);

/// Hands each fact to the books that it concerns.
class Books {
public:
    explicit Books(EventSink& events) : m_outlet(events) {}

    /// For a container that must have been running before its log began, it returns a fact that says so.
    std::optional<Fact> learn(const Fact& fact);
    /// Times never fall.
    void apply(Millis time, const Fact& fact);
    /// No fact comes before `time`.
    void advanceTo(Millis time);
    void finish();

    void assumeNodes(std::int64_t count, const fact::Amounts& capacity) { m_nodes.assume(count, capacity); }
    void goLive() { m_sight.goLive(); }
    [[nodiscard]] std::optional<Millis> now() const { return m_begun ? std::optional(m_outlet.now()) : std::nullopt; }

    /// In summary.cpp.
    void report(ImportReport& report) const;

private:
    void begin(Millis time);
    void moveTo(Millis time);
    void publishSettings();
    void settle();
    std::optional<Fact> learnContainer(const Fact& fact, const fact::Container& told);
    void describeManager(const fact::Manager& told);
    void startManager(const Fact& fact);

    void reportFound(std::vector<Notice>& notes) const;
    void reportAssumed(std::vector<Notice>& notes) const;
    void reportToAskFor(std::vector<Notice>& notes) const;

    Outlet m_outlet;
    QueueBook m_queues{m_outlet};
    NodeBook m_nodes{m_outlet};
    SettingsBook m_settings{m_outlet};
    ShareBook m_shares{m_outlet, m_queues, m_nodes};
    SightBook m_sight{m_outlet};
    ApplicationBook m_applications{m_outlet, m_queues, m_nodes};
    ContainerBook m_containers{m_outlet, m_applications, m_nodes, m_sight, m_settings};
    LooseEnds m_looseEnds{m_outlet, m_applications, m_containers};

    bool m_begun = false;
    fact::Manager m_manager;
    bool m_managerChanged = false;
    /// Of the facts that were learnt: when logs told of a start, when the last began, and the queues that replies list.
    std::set<Millis> m_loggedStarts;
    std::optional<Millis> m_logStart;
    std::vector<std::string> m_listedQueues;

    std::int64_t m_restarts = 0;
    std::int64_t m_rounds = 0;
    bool m_undated = false;
};

} // namespace yarnscope::observation
