#include "core/simulation/master.h"

#include <utility>

namespace yarnscope::simulated {
namespace {

/// Null if the attempt is not to fail. A real cluster's attempts can have any number.
const auto* plannedFailureOf(const MasterSpec& master, const ContainerId& container)
{
    const bool fails = container.attempt > 0 && std::cmp_less_equal(container.attempt, master.failures.size());
    return fails ? &master.failures[container.attempt - 1] : nullptr;
}

} // namespace

Master::Master(ApplicationId id, std::string name, std::shared_ptr<const ApplicationSpec> spec, Dice dice)
    : m_id(id), m_name(std::move(name)), m_spec(std::move(spec)), m_dice(dice)
{
    for (std::size_t stage = 0; stage < m_spec->stages.size(); ++stage) {
        m_taskCount += TaskPool::taskCount(m_spec->stages[stage], m_dice.of(stage));
    }
}

void Master::resume(const OngoingApplication& application, const Surroundings& around)
{
    m_lastProgress = around.now;
    if (!application.master) {
        return;
    }
    m_container = application.master;
    m_firstCall = application.lastCall.value_or(around.now + Millis(1));
    openNextStages(around.now);
    for (const RunningTask& running : application.running) {
        // A recording can call the same container a master in one place and a task in another.
        if (running.container == m_container) {
            continue;
        }
        TaskPool& pool = m_pools.at(running.stage);
        const Task task = pool.resumeNext();
        m_holdings.add(
            running.container,
            {.stage = static_cast<std::uint32_t>(running.stage), .node = running.node, .task = task, .acquired = true});
        around.agenda.book(around.now, std::max(pool.courseOf(task).duration - running.elapsed, Millis(1)),
                           Agenda::Kind::ProcessExits, running.container);
        if (running.warned) {
            const Millis heard = *running.warned + (around.hearsLate ? m_spec->master.heartbeat : Millis(0));
            // Not before the call below, which is out of turn.
            around.agenda.book(around.now, std::max(heard - around.now, Millis(2)), Agenda::Kind::MasterHearsOfWarning,
                               running.container);
        }
    }
    // Out of turn, since the scheduler already had its requests.
    m_nextCall = around.now + Millis(1);
    around.agenda.book(around.now, Millis(1), Agenda::Kind::MasterCalls, *m_container);
}

void Master::hear(const event::Allocated& allocated, const Surroundings& around)
{
    // A stage's request id is its index; the master's own is -1.
    if (allocated.requestId >= 0) {
        m_holdings.add(allocated.container,
                       {.stage = static_cast<std::uint32_t>(allocated.requestId), .node = allocated.node});
        ++m_unacquired;
        callSoon(around);
    }
}

void Master::hear(const event::Acquired& acquired, const Surroundings& around)
{
    if (acquired.master) {
        launch(acquired.container, around);
        return;
    }
    Holding& holding = *m_holdings.find(acquired.container);
    holding.acquired = true;
    --m_unacquired;
    TaskPool* const pool = poolOf(holding.stage);
    holding.task = pool != nullptr ? pool->start(holding.node, around.nodes) : std::nullopt;
    if (holding.task) {
        const TaskPool::Course course = pool->courseOf(*holding.task);
        holding.exitStatus = course.exitStatus;
        around.agenda.book(around.now, course.duration, Agenda::Kind::ProcessExits, acquired.container);
    } else if (!std::exchange(holding.giveBack, true)) {
        m_toGiveBack.push_back(acquired.container);
    }
}

void Master::hear(const event::Completed& completed, const Surroundings& around)
{
    if (completed.container == m_container) {
        m_container.reset();
    }
    const bool exited = completed.cause == EndCause::Exited;
    Holding* const holding = around.hearsLate && !exited ? m_holdings.find(completed.container) : nullptr;
    if (holding != nullptr && holding->acquired) {
        holding->lost = true;
        around.agenda.book(around.now, m_spec->master.heartbeat, Agenda::Kind::MasterHearsOfLoss, completed.container);
    } else {
        heedEnd(completed.container, exited, around);
    }
}

void Master::heedEnd(const ContainerId& container, bool heardExit, const Surroundings& around)
{
    const Holding* const holding = m_holdings.find(container);
    if (holding == nullptr) {
        return;
    }
    const TaskPool* const pool = poolOf(holding->stage);
    drop(container, heardExit, around.now);
    if (pool != nullptr && (pool->hasMoreToAsk() || (pool->isDone() && arePoolsDone()))) {
        callSoon(around);
    }
}

void Master::hear(const event::Warned& warned, const Surroundings& around)
{
    if (around.hearsLate) {
        around.agenda.book(around.now, m_spec->master.heartbeat, Agenda::Kind::MasterHearsOfWarning, warned.container);
    } else {
        heedWarning(warned.container, around);
    }
}

void Master::heedWarning(const ContainerId& container, const Surroundings& around)
{
    Holding* const holding = m_holdings.find(container);
    if (m_spec->master.whenWarned == WhenWarned::GiveBack && holding != nullptr &&
        !std::exchange(holding->giveBack, true)) {
        m_toGiveBack.push_back(container);
        callSoon(around);
    }
}

void Master::hear(const event::Recovered& recovered, const Surroundings&)
{
    if (Holding* const holding = m_holdings.find(recovered.container); holding != nullptr) {
        holding->recovered = true;
    }
}

void Master::hear(const event::AttemptEnded&, const Surroundings& around)
{
    m_container.reset();
    m_toGiveBack.clear();
    for (const ContainerId& container : m_holdings.ids(m_id)) {
        drop(container, false, around.now);
    }
    if (m_spec->master.newAttempt == NewAttempt::StartOver) {
        m_pools.clear();
        m_firstStage = 0;
        m_tasksDone = 0;
    }
    forgetAsks();
}

void Master::hear(const event::AskRejected&, const Surroundings&)
{
    m_askRejected = true;
}

void Master::rejoin(const Surroundings& around)
{
    for (const ContainerId& container : m_holdings.ids(m_id)) {
        if (!std::exchange(m_holdings.find(container)->recovered, false)) {
            drop(container, true, around.now);
        }
    }
    forgetAsks();
    callSoon(around);
}

void Master::forgetAsks()
{
    for (TaskPool& pool : m_pools) {
        pool.forgetAsks();
    }
}

void Master::drop(const ContainerId& container, bool heardExit, Millis now)
{
    const Holding& gone = *m_holdings.find(container);
    if (!gone.acquired) {
        --m_unacquired;
    } else if (gone.task) {
        // A task that is killed between its exit and its node's report is lost all the same.
        const bool ranToItsEnd = heardExit && gone.exited;
        if (ranToItsEnd && gone.exitStatus == exit_status::success) {
            poolOf(gone.stage)->finish();
            ++m_tasksDone;
            m_lastProgress = now;
        } else {
            poolOf(gone.stage)->retry({gone.task->index, gone.task->hasFailed || ranToItsEnd});
        }
    }
    m_holdings.remove(container);
}

void Master::launch(const ContainerId& container, const Surroundings& around)
{
    m_container = container;
    m_firstCall = around.now + m_spec->master.startup;
    m_nextCall = never;
    callSoon(around);
    if (const auto* failure = plannedFailureOf(m_spec->master, container)) {
        around.agenda.book(around.now, failure->after, Agenda::Kind::ProcessExits, container);
    }
}

void Master::callAt(Millis time, const Surroundings& around)
{
    const Millis heartbeat = m_spec->master.heartbeat;
    const Millis earliest = std::max(time, around.now + Millis(1));
    const Millis late = std::max(earliest - m_firstCall, Millis(0));
    const Millis beat = m_firstCall + ((late + heartbeat - Millis(1)) / heartbeat * heartbeat);
    if (m_container && beat < m_nextCall) {
        m_nextCall = beat;
        around.agenda.book(around.now, beat - around.now, Agenda::Kind::MasterCalls, *m_container);
    }
}

void Master::perform(const Agenda::Entry& entry, const Surroundings& around)
{
    if (entry.kind == Agenda::Kind::ProcessExits) {
        exit(entry.container, around);
    } else if (entry.kind == Agenda::Kind::MasterHearsOfWarning) {
        heedWarning(entry.container, around);
    } else if (entry.kind == Agenda::Kind::MasterHearsOfLoss) {
        heedEnd(entry.container, false, around);
    } else if (entry.container == m_container && entry.at == m_nextCall) {
        call(around);
    }
}

void Master::exit(const ContainerId& container, const Surroundings& around)
{
    if (container == m_container) {
        m_container.reset();
        m_lastProgress = around.now;
        around.send(command::Complete{container, plannedFailureOf(m_spec->master, container)->exitStatus});
    } else if (Holding* const holding = m_holdings.find(container); holding != nullptr && !holding->lost) {
        holding->exited = true;
        around.send(command::Complete{container, holding->exitStatus});
    }
}

void Master::call(const Surroundings& around)
{
    // Fetching first keeps the counts exact: a count sent in the same call would ask again for what it fetches.
    if (m_unacquired > 0) {
        around.send(command::Acquire{m_id});
    }
    giveBack(around);
    // Only now, so that what it has just given back books no call of its own.
    m_nextCall = never;

    // A stage without tasks is a pause.
    const auto hasOpened = [&](const TaskPool& pool) { return pool.opensAt() <= around.now; };
    while (arePoolsDone() && std::ranges::all_of(m_pools, hasOpened)) {
        if (m_firstStage + m_pools.size() == m_spec->stages.size()) {
            m_container.reset();
            m_unregistered = true;
            around.send(command::Finish{m_id});
            return;
        }
        openNextStages(around.now);
    }
    ask(around);
}

void Master::giveBack(const Surroundings& around)
{
    std::erase_if(m_toGiveBack, [this](const ContainerId& container) {
        const Holding* const holding = m_holdings.find(container);
        return holding == nullptr || holding->exited || holding->lost;
    });
    if (!m_toGiveBack.empty()) {
        around.send(command::Release{m_id, std::exchange(m_toGiveBack, {})});
    }
}

void Master::ask(const Surroundings& around)
{
    for (std::size_t index = 0; index < m_pools.size(); ++index) {
        TaskPool& pool = m_pools[index];
        if (pool.opensAt() > around.now) {
            callAt(pool.opensAt(), around);
        } else if (auto request = pool.takeAsk(around.nodes)) {
            request->application = m_id;
            request->requestId = static_cast<std::int64_t>(m_firstStage + index);
            around.send(std::move(*request));
        }
        if (m_askRejected) {
            // As MapReduce does when its tasks cannot be had.
            around.send(command::KillApplication{m_id});
            return;
        }
    }
}

void Master::openNextStages(Millis now)
{
    const auto& stages = m_spec->stages;
    m_firstStage += m_pools.size();
    m_pools.clear();
    for (std::size_t index = m_firstStage; index < stages.size(); ++index) {
        const Stage& stage = stages[index];
        if (index != m_firstStage && !stage.withPrevious) {
            break;
        }
        m_pools.emplace_back(stage, stage.partition.value_or(m_spec->partition.value_or("")), m_dice.of(index),
                             now + stage.delay);
    }
}

TaskPool* Master::poolOf(std::size_t stage)
{
    return stage >= m_firstStage && stage < m_firstStage + m_pools.size() ? &m_pools[stage - m_firstStage] : nullptr;
}

bool Master::arePoolsDone() const
{
    return std::ranges::all_of(m_pools, &TaskPool::isDone);
}

void Master::prefetchFor(const ContainerId& container) const
{
    m_holdings.prefetch(container);
    if (!m_pools.empty()) {
        prefetch(m_pools.front());
    }
}

void Master::prefetchForCall() const
{
    if (!m_pools.empty()) {
        m_pools.front().prefetchParts();
    }
}

bool Master::isBusy() const
{
    return m_container &&
           (m_nextCall != never || !m_holdings.empty() || plannedFailureOf(m_spec->master, *m_container) != nullptr);
}

double Master::fractionDone() const
{
    return m_taskCount == 0 ? 0 : static_cast<double>(m_tasksDone) / static_cast<double>(m_taskCount);
}

} // namespace yarnscope::simulated
