#include "core/simulation/task_pool.h"

#include <utility>

namespace yarnscope::simulated {
namespace {

template <class Place>
bool isAmongFirst(const std::array<Place, maxReplicas>& places, int count, Place place)
{
    return std::find(places.begin(), places.begin() + count, place) != places.begin() + count;
}

bool namesHosts(const Stage& stage)
{
    return stage.preference.share > 0 ||
           std::ranges::any_of(stage.listed, [](const ListedTask& task) { return !task.host.empty(); });
}

} // namespace

std::int32_t TaskPool::taskCount(const Stage& stage, Dice dice)
{
    return stage.listed.empty() ? dice.of("tasks").drawCount(stage.tasks)
                                : static_cast<std::int32_t>(stage.listed.size());
}

TaskPool::TaskPool(const Stage& stage, std::string partition, Dice dice, Millis opensAt)
    : m_stage(&stage),
      m_partition(std::move(partition)),
      m_dice(dice),
      m_opensAt(opensAt),
      m_prefersHosts(namesHosts(stage)),
      m_count(taskCount(stage, dice))
{
}

std::int32_t TaskPool::wanted() const
{
    const std::int32_t waiting = m_count - m_finished - m_running;
    const std::int32_t allowed = m_stage->parallel > 0 ? std::min(waiting, m_stage->parallel - m_running) : waiting;
    // A container for a task whose hosts are not named yet could only land in the wrong place.
    return isStrict() ? std::min<std::int32_t>(allowed, windowSize) : allowed;
}

std::optional<command::Ask> TaskPool::takeAsk(const NodeDirectory& nodes)
{
    fillWindow(nodes);
    if (wanted() == m_asked && !m_hosts.hasChanges()) {
        return std::nullopt;
    }
    m_asked = wanted();
    return command::Ask{.size = m_stage->size,
                        .count = m_asked,
                        .priority = m_stage->priority,
                        .hosts = m_hosts.takeChanges(),
                        .racks = m_racks.takeChanges(),
                        .relaxTo = m_stage->preference.relaxTo,
                        .partition = m_stage->partition};
}

void TaskPool::forgetAsks()
{
    m_asked = 0;
    m_hosts.markAllChanged();
    m_racks.markAllChanged();
}

Task TaskPool::takeNext()
{
    if (m_retries.empty()) {
        return {.index = m_nextIndex++};
    }
    const Task task = m_retries.back();
    m_retries.pop_back();
    return task;
}

TaskPool::Candidate TaskPool::withHosts(Task task, const NodeDirectory& nodes) const
{
    Candidate candidate{.task = task};
    const auto prefer = [&](std::optional<NodeId> node) {
        if (node && !isAmongFirst(candidate.hosts, candidate.hostCount, *node)) {
            candidate.hosts[candidate.hostCount] = *node;
            candidate.racks[candidate.hostCount++] = nodes.rackOf(*node);
        }
    };
    if (!m_stage->listed.empty()) {
        prefer(nodes.places().nodes.find(m_stage->listed[task.index].host));
    }

    const HostPreference& preference = m_stage->preference;
    const Dice dice = m_dice.of(task.index).of("hosts");
    if (!dice.chance(preference.share)) {
        return candidate;
    }
    const auto dataNodes = nodes.dataNodes(m_partition);
    const std::size_t choices = preference.hosts.empty() ? dataNodes.size() : preference.hosts.size();
    std::array<std::size_t, maxReplicas> chosen{};
    const int drawn = preference.replicas - candidate.hostCount;
    for (int replica = 0; replica < drawn && std::cmp_less(replica, choices); ++replica) {
        std::size_t choice = dice.of(replica).below(choices);
        while (isAmongFirst(chosen, replica, choice)) {
            choice = (choice + 1) % choices;
        }
        chosen[replica] = choice;
        prefer(preference.hosts.empty() ? dataNodes[choice] : nodes.places().nodes.find(preference.hosts[choice]));
    }
    return candidate;
}

void TaskPool::count(const Candidate& candidate, std::int32_t difference)
{
    for (int replica = 0; replica < candidate.hostCount; ++replica) {
        m_hosts.add(candidate.hosts[replica], difference);
        // A task needs one container, however many of its hosts share a rack.
        if (!isAmongFirst(candidate.racks, replica, candidate.racks[replica])) {
            m_racks.add(candidate.racks[replica], difference);
        }
    }
}

void TaskPool::fillWindow(const NodeDirectory& nodes)
{
    const std::size_t size = m_prefersHosts ? std::min<std::size_t>(wanted(), windowSize) : 0;
    while (m_window.size() < size) {
        count(m_window.emplace_back(withHosts(takeNext(), nodes)), 1);
    }
}

std::vector<TaskPool::Candidate>::const_iterator TaskPool::bestFor(NodeId node, RackId rack) const
{
    if (m_hosts.contains(node)) {
        return std::ranges::find_if(
            m_window, [node](const Candidate& each) { return isAmongFirst(each.hosts, each.hostCount, node); });
    }
    if (m_racks.contains(rack) && m_stage->preference.relaxTo != command::RelaxTo::Node) {
        return std::ranges::find_if(
            m_window, [rack](const Candidate& each) { return isAmongFirst(each.racks, each.hostCount, rack); });
    }
    if (isStrict()) {
        return m_window.end();
    }
    const auto indifferent = std::ranges::find(m_window, 0, &Candidate::hostCount);
    return indifferent != m_window.end() ? indifferent : m_window.begin();
}

std::optional<Task> TaskPool::start(NodeId node, const NodeDirectory& nodes)
{
    m_asked = std::max(m_asked - 1, 0);
    if (m_window.empty()) {
        if (wanted() == 0 || isStrict()) {
            return std::nullopt;
        }
        ++m_running;
        return takeNext();
    }
    const auto best = bestFor(node, nodes.rackOf(node));
    if (best == m_window.end()) {
        return std::nullopt;
    }
    const Task task = best->task;
    count(*best, -1);
    m_window.erase(best);
    ++m_running;
    return task;
}

Task TaskPool::resumeNext()
{
    ++m_running;
    return takeNext();
}

TaskPool::Course TaskPool::courseOf(Task task) const
{
    const Dice dice = m_dice.of(task.index);
    const Millis duration = m_stage->listed.empty() ? dice.of("duration").drawTime(m_stage->duration)
                                                    : m_stage->listed[task.index].duration;
    if (!task.hasFailed && dice.of("fails").chance(m_stage->failingShare)) {
        return {.duration = duration / 2, .exitStatus = 1};
    }
    return {.duration = duration};
}

void TaskPool::prefetchParts() const
{
    prefetchElements(m_window);
    m_hosts.prefetch();
    m_racks.prefetch();
}

void TaskPool::finish()
{
    --m_running;
    ++m_finished;
}

void TaskPool::retry(Task task)
{
    --m_running;
    m_retries.push_back(task);
}

} // namespace yarnscope::simulated
