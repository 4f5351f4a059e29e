#include "core/recording/sharing/prologue.h"

#include <algorithm>

namespace yarnscope {
namespace {

class Prologue {
public:
    Prologue(const ClusterState& state, Millis time) : m_state(state), m_time(time) {}

    void tell(Properties settings, EventSink& events)
    {
        declare(std::move(settings));
        const std::map<ApplicationId, ApplicationRecord> applications(m_state.applications.begin(),
                                                                      m_state.applications.end());
        for (const auto& [id, application] : applications) {
            add(application);
        }
        const std::map<ContainerId, ContainerRecord> containers(m_state.containers.begin(), m_state.containers.end());
        for (const auto& [id, container] : containers) {
            add(container);
        }
        for (const auto& [id, application] : applications) {
            if (application.ended) {
                addEnd(application, containers);
            }
        }
        sampleQueues();
        std::ranges::stable_sort(m_told, {}, &Told::first);
        const auto dated = std::ranges::upper_bound(m_told, first, {}, &Told::first);
        const Millis start = dated == m_told.end() ? m_time : dated->first;
        for (const auto& [at, event] : m_told) {
            events.accept(std::max(at, start), event);
        }
    }

private:
    using Told = std::pair<Millis, Event>;
    /// Before all that has a time of its own.
    static constexpr Millis first = Millis::min();

    void at(std::optional<Millis> time, Event event)
    {
        if (time) {
            m_told.emplace_back(*time, std::move(event));
        }
    }

    void declare(Properties settings)
    {
        for (const std::string& file : m_state.sourceFiles) {
            at(first, event::SourceAdded{file});
        }
        if (m_state.configurations > 0) {
            at(first, event::Configured{std::make_shared<const Properties>(std::move(settings)), m_state.types,
                                        m_state.dominant});
        }
        if (!m_state.hadoopVersion.empty() || m_state.scheduler) {
            at(first, event::ManagerDescribed{m_state.hadoopVersion, m_state.scheduler});
        }
        for (std::size_t index = 1; index < m_state.partitions.size(); ++index) {
            const PartitionRecord& partition = m_state.partitions[index];
            at(first, event::PartitionAdded{static_cast<PartitionId>(index), partition.name, partition.exclusive});
        }
        for (const QueueRecord& queue : m_state.queues) {
            at(first, event::QueueAdded{queue.id, queue.path, queue.parent});
        }
        for (const NodeRecord& node : m_state.nodes) {
            if (!node.name.empty()) {
                event::NodeAdded added{node.id, node.name, node.rack, node.capacity, node.partition, node.untold};
                added.untold.set(Detail::Start);
                at(first, std::move(added));
                at(node.removed, event::NodeRemoved{node.id});
                at(node.health ? std::optional(m_time) : std::nullopt,
                   event::NodeDescribed{node.id, node.health, node.healthReport, node.source});
            }
        }
        if (!m_state.unlistedCapacity.isZero()) {
            at(first, event::CapacityUnlisted{m_state.unlistedCapacity});
        }
        if (m_state.sight != Sight{}) {
            at(m_time, event::SightChanged{m_state.sight});
        }
    }

    void add(const ApplicationRecord& application)
    {
        const ApplicationId id = application.id;
        event::Accepted accepted{id, *application.queue, application.priority, application.user, application.name};
        accepted.untold = application.untold;
        accepted.untold.set(Detail::Start, !application.submitted);
        const Millis submitted = application.submitted.value_or(first);
        at(submitted, std::move(accepted));
        for (const AttemptRecord& attempt : application.attempts) {
            at(attempt.started, event::AttemptStarted{id, attempt.number});
            at(attempt.activated, event::Activated{id, attempt.number});
            event::AttemptEnded ended{id, attempt.number, attempt.outcome.value_or(Outcome::Failed)};
            ended.untold.set(Detail::Outcome, !attempt.outcome);
            at(attempt.ended, ended);
        }
        // News of one that has ended is passed over.
        const Millis latest = application.ended.value_or(m_time);
        if (application.report) {
            const std::optional<int> priority = application.untold.unless(Detail::Priority, application.priority);
            at(latest,
               event::ApplicationDescribed{id, application.user, application.name, priority, application.report});
        }
        for (const auto& [partition, demand] : application.demands) {
            at(m_time, event::DemandSampled{id, partition, demand.amount, demand.containers});
        }
        if (application.requests) {
            at(m_time, event::RequestsSampled{id, application.requests, application.demandInferred});
        }
        for (const Citation& source : application.sources) {
            at(latest, event::ApplicationCited{id, source});
        }
    }

    void add(const ContainerRecord& container)
    {
        const ContainerId id = container.id;
        event::Placement placement{id,
                                   container.node,
                                   container.queue,
                                   container.partition,
                                   container.size,
                                   container.priority,
                                   container.requestId,
                                   container.untold};
        placement.untold.set(Detail::Locality, !container.locality);
        at(container.reserved, event::Reserved{placement});
        at(container.allocated, event::Allocated{placement, container.locality.value_or(Locality::OffSwitch),
                                                 container.reserved.has_value()});
        at(container.acquired, event::Acquired{id, container.master});
        at(container.running, event::Running{id});
        for (const Warning& warning : container.warnings) {
            at(warning.warned, event::Warned{id});
            at(warning.spared, event::Spared{id});
        }
        if (container.report || (container.master && !container.acquired)) {
            const std::optional<std::int32_t> priority = container.untold.unless(Detail::Priority, container.priority);
            at(m_time, event::ContainerDescribed{id, priority, container.master, container.report});
        }
        for (const Citation& source : container.sources) {
            at(m_time, event::ContainerCited{id, source});
        }
    }

    /// Its containers outlive it. It ends only once they are there, or they would begin an application of their own.
    void addEnd(const ApplicationRecord& application, const std::map<ContainerId, ContainerRecord>& containers)
    {
        Millis time = *application.ended;
        for (auto held = containers.lower_bound({.application = application.id});
             held != containers.end() && held->first.application == application.id; ++held) {
            time = std::max(time, held->second.start());
        }
        event::ApplicationEnded ended{application.id, Outcome::Failed};
        if (application.phase == ApplicationPhase::Finished) {
            ended.outcome = Outcome::Finished;
        } else if (application.phase == ApplicationPhase::Killed) {
            ended.outcome = Outcome::Killed;
        }
        ended.untold.set(Detail::Outcome, application.untold.has(Detail::Outcome));
        at(time, ended);
    }

    void sampleQueues()
    {
        for (const QueueRecord& queue : m_state.queues) {
            for (const auto& [partition, share] : queue.shares) {
                if (share.guaranteed && share.maximum) {
                    at(m_time, event::QueueSampled{queue.id, partition, queue.state, *share.guaranteed, *share.maximum,
                                                   share.masterLimit.value_or(Resource{}),
                                                   share.masterUsed.value_or(Resource{})});
                }
            }
            if (queue.sampled != UsageSample{}) {
                at(m_time, event::UsageSampled{queue.id, queue.sampled});
            }
            if (queue.removed) {
                at(m_time, event::QueueRemoved{queue.id});
            }
        }
    }

    const ClusterState& m_state;
    Millis m_time;
    std::vector<Told> m_told;
};

} // namespace

void tellPrologue(const ClusterState& state, Properties settings, Millis time, EventSink& events)
{
    Prologue(state, time).tell(std::move(settings), events);
}

} // namespace yarnscope
