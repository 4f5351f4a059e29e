#pragma once

#include "core/model/event.h"
#include "core/simulation/agenda.h"
#include "core/simulation/holdings.h"
#include "core/simulation/takeover.h"

#include <functional>

namespace yarnscope::simulated {

/// What a master can see and do at one moment.
struct Surroundings {
    Millis now;
    Agenda& agenda;
    const NodeDirectory& nodes;
    /// The command's events reach the master before this returns. Not to be used while hearing an event.
    const std::function<void(const Command&)>& send;
    bool hearsLate = false;
};

/// Plays one application's masters, attempt after attempt, and the tasks that they start.
class Master {
public:
    Master(ApplicationId id, std::string name, std::shared_ptr<const ApplicationSpec> spec, Dice dice);

    /// Takes up an application that is under way.
    void resume(const OngoingApplication& application, const Surroundings& around);

    void hear(const event::Allocated& allocated, const Surroundings& around);
    void hear(const event::Acquired& acquired, const Surroundings& around);
    void hear(const event::Completed& completed, const Surroundings& around);
    void hear(const event::Warned& warned, const Surroundings& around);
    void hear(const event::Recovered& recovered, const Surroundings& around);
    void hear(const event::AttemptEnded& ended, const Surroundings& around);
    void hear(const event::AskRejected& rejected, const Surroundings& around);
    /// After a restart of the manager, and its events.
    void rejoin(const Surroundings& around);

    void perform(const Agenda::Entry& entry, const Surroundings& around);

    /// For a lookahead: what news of the container needs, and after that what a call needs.
    void prefetchFor(const ContainerId& container) const;
    void prefetchForCall() const;

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] bool holds(const ContainerId& container) const
    {
        return container == m_container || m_holdings.contains(container);
    }
    /// Whether it has done all its work and said so.
    [[nodiscard]] bool hasUnregistered() const { return m_unregistered; }
    /// Whether it will do something without being given anything.
    [[nodiscard]] bool isBusy() const;
    /// When a task was last done, or a master failed as planned.
    [[nodiscard]] Millis lastProgress() const { return m_lastProgress; }
    [[nodiscard]] double fractionDone() const;

private:
    void launch(const ContainerId& container, const Surroundings& around);
    void callSoon(const Surroundings& around) { callAt(around.now, around); }
    void callAt(Millis time, const Surroundings& around);
    void call(const Surroundings& around);
    void heedWarning(const ContainerId& container, const Surroundings& around);
    void heedEnd(const ContainerId& container, bool heardExit, const Surroundings& around);
    void giveBack(const Surroundings& around);
    void ask(const Surroundings& around);
    void exit(const ContainerId& container, const Surroundings& around);

    [[nodiscard]] TaskPool* poolOf(std::size_t stage);
    [[nodiscard]] bool arePoolsDone() const;
    void openNextStages(Millis now);
    void drop(const ContainerId& container, bool heardExit, Millis now);
    void forgetAsks();

    ApplicationId m_id;
    std::string m_name;
    std::shared_ptr<const ApplicationSpec> m_spec;
    Dice m_dice;

    /// The stages under way, from m_firstStage on.
    std::vector<TaskPool> m_pools;
    std::size_t m_firstStage = 0;
    std::int64_t m_taskCount = 0;
    std::int64_t m_tasksDone = 0;
    Millis m_lastProgress{};

    /// The master's own container, while its process runs.
    std::optional<ContainerId> m_container;
    Millis m_firstCall{};
    Millis m_nextCall = never;
    bool m_unregistered = false;
    bool m_askRejected = false;
    Holdings m_holdings;
    std::int32_t m_unacquired = 0;
    std::vector<ContainerId> m_toGiveBack;
};

} // namespace yarnscope::simulated
