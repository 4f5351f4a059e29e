#include "core/analysis/waits/rehearsal.h"

#include "core/scheduler/heartbeat.h"

namespace yarnscope::waiting {
namespace {

/// A heartbeat that decides something counts as one. A fruitless one has visited every application, and counts more.
constexpr std::int64_t rehearsalEffort = 20'000;
constexpr std::int64_t applicationsPerEffort = 16;

} // namespace

Rehearsal::Rehearsal(scheduler::Cluster cluster)
{
    std::vector<NodeId> nodes;
    for (std::size_t index = 0; index < cluster.nodes.size(); ++index) {
        cluster.nodes[index].hasNews = false;
        if (cluster.nodes[index].present) {
            nodes.push_back(static_cast<NodeId>(index));
        }
    }
    cluster.recoveringUntil.reset();
    const std::int64_t fruitlessEffort = 1 + (std::ssize(cluster.applicationById) / applicationsPerEffort);
    std::int64_t effort = 0;
    // No delay lasts for more chances than there are nodes (A34, A36).
    for (int fruitless = 0; fruitless <= cluster.nodeCount + 1 && effort < rehearsalEffort; ++m_now.heartbeats) {
        const std::int64_t decisionsBefore = m_decisions;
        for (const NodeId node : nodes) {
            if (effort < rehearsalEffort && !scheduler::isHeartbeatIdle(cluster, node)) {
                const std::int64_t before = m_decisions;
                scheduler::heartbeat(cluster, node, *this);
                effort += m_decisions > before || cluster[node].reservation ? 1 : fruitlessEffort;
            }
        }
        effort += std::ssize(nodes) / 100;
        fruitless = m_decisions > decisionsBefore ? 0 : fruitless + 1;
        m_complete = fruitless > 0;
    }
}

void Rehearsal::accept(Millis, const Event& event)
{
    if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
        m_turns.try_emplace({allocated->container.application, {allocated->priority, allocated->requestId}}, m_now);
        ++m_now.containersAhead;
        noteTaker(*allocated);
    } else if (const auto* reserved = std::get_if<event::Reserved>(&event)) {
        noteTaker(*reserved);
    }
}

void Rehearsal::noteTaker(const event::Placement& placement)
{
    ++m_decisions;
    std::vector<ApplicationId>& takers = m_takers[placement.partition];
    if (takers.empty() || (takers.size() == 1 && takers.front() != placement.container.application)) {
        takers.push_back(placement.container.application);
    }
}

std::optional<Rehearsal::Turn> Rehearsal::turnOf(const Asker& asker) const
{
    const auto found = m_turns.find({asker.application.id(), asker.request.key});
    return found == m_turns.end() ? std::nullopt : std::optional(found->second);
}

const scheduler::Application* Rehearsal::firstTaker(const Asker& asker) const
{
    for (const auto& [partition, takers] : m_takers) {
        const bool mayUse =
            partition == asker.request.partition || (asker.mayBorrow() && asker.cluster.lends(partition));
        const auto other = std::ranges::find_if(takers, [&](const auto& id) { return id != asker.application.id(); });
        if (mayUse && other != takers.end()) {
            return &asker.cluster[*asker.cluster.find(*other)];
        }
    }
    return nullptr;
}

} // namespace yarnscope::waiting
