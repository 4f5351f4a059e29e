#include "core/analysis/whatif/divergence.h"

#include "core/engine/engine.h"
#include "core/model/overloaded.h"
#include "core/scheduler/cluster.h"

namespace yarnscope::whatif {
namespace {

/// A run with the decisions of its latest stretch.
class DecisionTape final : private EventSink {
public:
    explicit DecisionTape(Simulation fork) : m_simulation(std::move(fork))
    {
        const scheduler::Cluster& cluster = m_simulation.engine().cluster();
        for (const auto& [id, slot] : cluster.applicationById) {
            m_names[id] = cluster[slot].submission.name;
        }
    }

    [[nodiscard]] bool alter(const Plan& plan) { return carryOut(plan, m_simulation, {.events = this}).has_value(); }
    [[nodiscard]] bool isFinished() const { return m_simulation.isFinished(); }

    std::vector<Decision> takeUntil(Millis time)
    {
        m_simulation.runUntil(time, {.events = this});
        return std::exchange(m_decisions, {});
    }

private:
    using Kind = Decision::Kind;

    void accept(Millis at, const Event& event) override
    {
        const auto note = [&](Kind kind, const ContainerId& container, auto detail) -> Decision& {
            const std::string& name = m_names[container.application];
            return m_decisions.emplace_back(
                Decision{.time = at,
                         .kind = kind,
                         .container = container,
                         .application = name.empty() ? toString(container.application) : name,
                         .detail = static_cast<std::int64_t>(detail)});
        };
        const auto notePlace = [&](Kind kind, const ContainerId& container, NodeId node, auto detail) -> Decision& {
            Decision& decision = note(kind, container, detail);
            decision.node = m_simulation.places().nodes.name(node);
            return decision;
        };
        std::visit(Overloaded{
                       [&](const event::Accepted& e) {
                           m_names[e.application] = e.name;
                           note(Kind::Accepts, {e.application},
                                (static_cast<std::int64_t>(e.priority) << 32) + static_cast<std::int64_t>(e.queue));
                       },
                       [&](const event::Rejected& e) {
                           m_names[e.application] = e.name;
                           note(Kind::Rejects, {e.application}, e.reason);
                       },
                       [&](const event::Activated& e) { note(Kind::Activates, {e.application}, e.attempt); },
                       [&](const event::AttemptEnded& e) { note(Kind::EndsAttempt, {e.application}, e.outcome); },
                       [&](const event::Allocated& e) {
                           notePlace(Kind::Allocates, e.container, e.node, e.locality).memoryMiB = e.size.memoryMiB();
                       },
                       [&](const event::Reserved& e) {
                           notePlace(Kind::Reserves, e.container, e.node, 0).memoryMiB = e.size.memoryMiB();
                       },
                       [&](const event::ReservationMoved& e) { notePlace(Kind::Reserves, e.container, e.node, 1); },
                       [&](const event::Unreserved& e) { notePlace(Kind::Unreserves, e.container, e.node, 0); },
                       [&](const event::ManagerRestarted&) { note(Kind::Restarts, {}, 0); },
                       [&](const event::Warned& e) { note(Kind::Warns, e.container, 0); },
                       [&](const event::Killable& e) { note(Kind::MarksKillable, e.container, 0); },
                       [&](const event::Completed& e) {
                           note(e.exitStatus == exit_status::preempted ? Kind::Kills : Kind::EndsContainer, e.container,
                                e.exitStatus);
                       },
                       [](const auto&) {},
                   },
                   event);
    }

    Simulation m_simulation;
    std::unordered_map<ApplicationId, std::string> m_names;
    std::vector<Decision> m_decisions;
};

std::optional<Divergence> firstDifference(const std::vector<Decision>& baseline, const std::vector<Decision>& variant)
{
    const auto [left, right] = std::ranges::mismatch(baseline, variant);
    const Millis leftTime = left == baseline.end() ? Millis::max() : left->time;
    const Millis rightTime = right == variant.end() ? Millis::max() : right->time;
    const Millis time = std::min(leftTime, rightTime);
    if (time == Millis::max()) {
        return std::nullopt;
    }
    return Divergence{time, leftTime == time ? std::optional(*left) : std::nullopt,
                      rightTime == time ? std::optional(*right) : std::nullopt};
}

} // namespace

std::optional<Divergence> findDivergence(const Simulation& fork, const Plan& plan, const std::function<bool()>& goesOn)
{
    constexpr Millis stretch = std::chrono::seconds(5);
    DecisionTape baseline(fork);
    DecisionTape variant(fork);
    if (!variant.alter(plan)) {
        return std::nullopt;
    }
    for (Millis time = fork.now(); goesOn(); time += stretch) {
        auto divergence = firstDifference(baseline.takeUntil(time), variant.takeUntil(time));
        if (divergence || (baseline.isFinished() && variant.isFinished())) {
            return divergence;
        }
    }
    return std::nullopt;
}

} // namespace yarnscope::whatif
