#pragma once

#include "core/model/event.h"
#include "core/model/expectation.h"

#include <set>
#include <unordered_map>

namespace yarnscope {

/// Follows the work that one expectation is about. It remembers only what is live.
class SubjectTally {
public:
    explicit SubjectTally(Expectation expectation) : m_expectation(std::move(expectation)) {}

    void add(Millis at, const Event& event);

    [[nodiscard]] const Expectation& expectation() const { return m_expectation; }
    /// Whether the run has had everything that the subject names.
    [[nodiscard]] bool isSubjectKnown() const;
    /// The queue that the subject names.
    [[nodiscard]] std::optional<QueueId> queue() const { return m_queue; }
    [[nodiscard]] bool covers(const ApplicationId& id) const { return m_applications.contains(id); }
    /// The measure now, if events tell it. A start or an end that is still to come has none.
    [[nodiscard]] std::optional<std::int64_t> value() const;

private:
    using Measure = Expectation::Measure;

    struct LiveApplication {
        Millis submitted{};
        bool started = false;
    };
    struct LiveContainer {
        Resource size;
        bool warned = false;
    };

    void addQueue(const event::QueueAdded& added);
    void addApplication(Millis at, const event::Accepted& accepted);
    void addRejection(Millis at, const event::Rejected& rejected);
    void endApplication(Millis at, const event::ApplicationEnded& ended);
    void addContainer(Millis at, const event::Allocated& allocated);
    void endContainer(Millis at, const event::Completed& completed);
    void addWarning(Millis at, const event::Warned& warned);
    void count(Millis at, Measure measure);
    [[nodiscard]] bool isNamed(const std::string& application, const std::string& user) const;
    [[nodiscard]] bool covers(const event::Placement& placement) const;

    Expectation m_expectation;
    std::optional<QueueId> m_queue;
    std::set<QueueId> m_queuesWithin;
    std::optional<NodeId> m_node;
    bool m_namesSeen = false;
    std::unordered_map<ApplicationId, LiveApplication> m_applications;
    std::unordered_map<ContainerId, LiveContainer> m_containers;
    std::int64_t m_count = 0;
    std::optional<Millis> m_longest;
    /// An application has ended without the start or the good end that is timed.
    bool m_neverCame = false;
};

} // namespace yarnscope
