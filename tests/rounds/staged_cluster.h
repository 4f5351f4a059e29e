#pragma once

#include "core/preemption/round_trace.h"
#include "tests/engine/engine_fixture.h"

namespace yarnscope::testing {

/// Ten nodes of 10 GiB and queues a and b with half each, so a round's budget is 10 GiB. Limits on users and masters
/// are out of the way, and preemption is on. In `settings`, `~` stands for the prefix of the preemption policy.
class StagedCluster : public EngineFixture {
public:
    explicit StagedCluster(std::string settings = {}) : EngineFixture(completed(std::move(settings)))
    {
        for (; m_nodes < 10; ++m_nodes) {
            addNode(m_nodes, 10);
        }
    }

    void addLabelledNode(const std::string& label)
    {
        apply(command::AddPartition{.name = label});
        apply(command::AddNode{
            .node = NodeId{m_nodes++}, .name = label, .capacity = Resource::of(10'240, 64), .partition = label});
    }

    /// Submits an application with a master of 1 GiB, which starts if it can.
    void start(int number, const std::string& queue, const std::string& user = {}, int priority = 0)
    {
        apply(command::Submit{.application = {0, number},
                              .user = user.empty() ? "user" + std::to_string(number) : user,
                              .master = gibibytes(1),
                              .queue = queue,
                              .priority = priority,
                              .name = "job" + std::to_string(number)});
        settle();
    }

    /// Asks, and takes what it can get.
    void want(int number, int count, Resource size = gibibytes(1), std::optional<std::string> partition = {})
    {
        apply(command::Ask{.application = {0, number},
                           .size = size,
                           .count = count,
                           .priority = ++m_priority,
                           .partition = std::move(partition)});
        settle();
    }

    /// job1 in a holds all but the 1 GiB of the master of job2 in b, which asks for `demand` GiB.
    void contend(int demand)
    {
        start(1, "a");
        start(2, "b");
        want(1, 98);
        want(2, demand);
    }

    /// Runs a round, and lets time pass.
    void roundThenWait(Millis time)
    {
        apply(command::Preempt{});
        apply(command::Advance{time});
    }

private:
    static std::string completed(std::string settings)
    {
        for (std::size_t at = settings.find('~'); at != std::string::npos; at = settings.find('~')) {
            settings.replace(at, 1, "yarn.resourcemanager.monitor.capacity.preemption.");
        }
        return "yarn.resourcemanager.scheduler.monitor.enable=true yarn.cluster.max-application-priority=9 "
               "yarn.scheduler.maximum-allocation-mb=10240 yarn.scheduler.maximum-allocation-vcores=64 "
               "maximum-am-resource-percent=1 root.queues=a,b root.a.capacity=50 root.b.capacity=50 "
               "root.a.user-limit-factor=10 root.b.user-limit-factor=10 " +
               settings;
    }

    void settle()
    {
        for (std::uint32_t beat = 0; beat < 12 * m_nodes; ++beat) {
            heartbeat(beat % m_nodes);
        }
    }

    std::uint32_t m_nodes = 0;
    int m_priority = 0;
};

} // namespace yarnscope::testing
