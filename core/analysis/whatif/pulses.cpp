#include "core/analysis/whatif/pulses.h"

#include "core/recording/reader.h"
#include "core/simulation/timers.h"

namespace yarnscope {
namespace {

/// Keeps the first time after the fork, or else the last before it.
class NearestSign {
public:
    explicit NearestSign(Millis fork) : m_fork(fork) {}

    void offer(std::optional<Millis> time)
    {
        if (!time) {
            return;
        }
        if (const std::pair distance{*time <= m_fork, std::chrono::abs(*time - m_fork)}; distance < m_distance) {
            m_distance = distance;
            m_best = *time;
        }
    }

    [[nodiscard]] std::optional<Millis> best(Millis shift = {}) const
    {
        return m_distance == unseen ? std::nullopt : std::optional(m_best + shift);
    }

private:
    static constexpr std::pair unseen{true, Millis::max()};

    Millis m_fork;
    Millis m_best{};
    std::pair<bool, Millis> m_distance = unseen;
};

/// An end that a poll found says nothing of any timer.
std::optional<Millis> exactEndOf(const ContainerRecord& container)
{
    const bool polled = std::ranges::any_of(container.sources, [](const Citation& source) {
        return source.milestone == Milestone::Ended && source.slack > Millis{};
    });
    return polled ? std::nullopt : container.untold.unless(Detail::End, container.finished);
}

std::optional<Millis> timeOfARound(const Reader& reader, const std::vector<ApplicationHistory>& histories,
                                   const Settings& settings, Millis fork)
{
    NearestSign stated(fork);
    NearestSign givenBack(fork);
    constexpr std::chrono::minutes near{1};
    reader.forEachRound({fork - near, fork + near}, [&](const RoundRecord& round) { stated.offer(round.time); });
    for (const ApplicationHistory& history : histories) {
        for (const ContainerRecord& task : history.tasks) {
            if (task.wasPreempted() && !settings.preemption.lazy) {
                stated.offer(exactEndOf(task));
            } else if (task.cause == EndCause::Released && task.running) {
                givenBack.offer(exactEndOf(task));
            }
        }
    }
    // A master hears of a warning in its next call, and gives the container back in the one after.
    const Millis reaction = MasterSpec{}.heartbeat * 3 / 2;
    return stated.best() ? stated.best() : givenBack.best(-reaction);
}

std::map<NodeId, Pulse> heartbeatsOf(const std::vector<ApplicationHistory>& histories, Millis interval, Millis fork)
{
    std::map<NodeId, NearestSign> signs;
    for (const ApplicationHistory& history : histories) {
        for (const auto* containers : {&history.masters, &history.tasks}) {
            for (const ContainerRecord& container : *containers) {
                NearestSign& sign = signs.try_emplace(container.node, fork).first->second;
                sign.offer(container.running);
                sign.offer(container.cause == EndCause::Exited ? exactEndOf(container) : std::nullopt);
            }
        }
    }
    std::map<NodeId, Pulse> pulses;
    for (const auto& [node, sign] : signs) {
        if (const auto time = sign.best()) {
            pulses[node] = {*time, interval};
        }
    }
    return pulses;
}

} // namespace

ClusterPulses pulsesOf(const Reader& reader, const std::vector<ApplicationHistory>& histories, const Settings& settings,
                       HadoopVersion version, Millis fork)
{
    const auto timers = simulated::Timers::from(*settings.properties, version).value_or(simulated::Timers{});
    ClusterPulses pulses{.nodes = heartbeatsOf(histories, timers.nodeHeartbeat, fork)};
    if (timers.monitoring) {
        pulses.rounds = {timeOfARound(reader, histories, settings, fork).value_or(Millis{}), *timers.monitoring};
        const Millis wait = std::max<Millis>(settings.preemption.wait, Millis(1));
        pulses.killsAfter = Pulse{.interval = *timers.monitoring}.after(wait - Millis(1));
    }
    return pulses;
}

std::optional<Pulse> callsOf(const ApplicationHistory& history, Millis fork)
{
    NearestSign sign(fork);
    for (const ContainerRecord& task : history.tasks) {
        sign.offer(task.acquired);
    }
    return sign.best() ? std::optional(Pulse{*sign.best(), MasterSpec{}.heartbeat}) : std::nullopt;
}

} // namespace yarnscope
