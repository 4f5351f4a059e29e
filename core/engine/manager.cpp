#include "core/engine/manager.h"

#include "core/engine/adoption.h"
#include "core/engine/attempts.h"
#include "core/engine/restart.h"
#include "core/scheduler/activation.h"
#include "core/scheduler/admission.h"
#include "core/scheduler/capacities.h"
#include "core/scheduler/containers.h"
#include "core/scheduler/heartbeat.h"
#include "core/scheduler/nodes.h"
#include "core/scheduler/ordering.h"
#include "core/scheduler/queue_tree.h"
#include "core/scheduler/requests.h"
#include "core/scheduler/users.h"

namespace yarnscope {

using namespace scheduler;

namespace {

/// These change nothing that a walk reads, or say so themselves when they do.
bool leavesWalksQuiet(const Command& command)
{
    return std::holds_alternative<command::Heartbeat>(command) || std::holds_alternative<command::Advance>(command) ||
           std::holds_alternative<command::Complete>(command) || std::holds_alternative<command::Finish>(command) ||
           std::holds_alternative<command::Acquire>(command);
}

/// The others concern one leaf at a time, and the scheduler ends the lulls above it.
bool concernsAllQueues(const Command& command)
{
    return std::holds_alternative<command::Configure>(command) ||
           std::holds_alternative<command::AddPartition>(command) ||
           std::holds_alternative<command::RemoveNode>(command) || std::holds_alternative<command::AddNode>(command);
}

bool isProcessRunning(const Container& container)
{
    return container.hasProcess() && !container.exitStatus;
}

} // namespace

void Engine::Manager::apply(const Command& command, EventSink& events)
{
    if (!m_cluster.settings && !std::holds_alternative<command::Configure>(command)) {
        events.accept(m_cluster.now, event::Impossible{});
        return;
    }
    if (m_cluster.updateDue && !std::holds_alternative<command::AddNode>(command)) {
        catchUpOnUpdates(m_cluster);
    }
    if (concernsAllQueues(command) && !m_cluster.updateDue) {
        endAllLulls(m_cluster);
    }
    if (!leavesWalksQuiet(command)) {
        m_cluster.quietPartition.reset();
    }
    if (!std::visit([&](const auto& specific) { return on(specific, events); }, command)) {
        events.accept(m_cluster.now, event::Impossible{});
    }
    engine::settle(m_cluster, events);
    announceActivations(events);
}

void Engine::Manager::adopt(const ClusterState& state, std::shared_ptr<const Settings> settings, Millis now,
                            std::vector<Notice>& notes)
{
    m_cluster = engine::adoptState(state, std::move(settings), m_rules.tieOrder, now, notes);
    for (const auto& [id, slot] : m_cluster.applicationById) {
        m_stored.insert(id);
    }
    for (const auto& [id, container] : state.containers) {
        if (container.isWarned()) {
            m_policy.recallWarning(id, container.warnings.back().warned);
        }
    }
}

void Engine::Manager::announceActivations(EventSink& events)
{
    for (const ApplicationId& id : m_cluster.newlyActive) {
        if (const auto slot = m_cluster.find(id)) {
            Attempt& attempt = m_cluster[*slot].attempt;
            if (attempt.active && !std::exchange(attempt.activationAnnounced, true)) {
                events.accept(m_cluster.now, event::Activated{id, attempt.number});
            }
        }
    }
    m_cluster.newlyActive.clear();
}

Result<> Engine::Manager::start(std::shared_ptr<const Properties> properties)
{
    return readSettings(std::move(properties), m_rules.version).map([&](Settings&& settings) {
        m_cluster.settings = std::make_shared<const Settings>(std::move(settings));
        m_cluster.tieOrder = m_rules.tieOrder;
        buildQueues(m_cluster);
    });
}

Result<> Engine::Manager::refresh(std::shared_ptr<const Properties> properties, EventSink& events)
{
    const RunningCluster running{.start = m_cluster.settings->start, .total = m_cluster.total};
    Result<Settings> next = readSettings(std::move(properties), m_rules.version, &running);
    if (const Result<> checked =
            next.and_then([&](const Settings& settings) { return checkRefresh(m_cluster, settings); });
        !checked) {
        if (m_cluster.behaviours().refusalRefreshesAgain) {
            refreshQueues(m_cluster, m_cluster.settings);
        }
        return checked;
    }
    refreshQueues(m_cluster, std::make_shared<const Settings>(std::move(*next)));
    admitAllHeld(m_cluster);
    if (!m_cluster.settings->preemption.enabled) {
        m_policy.forgetWarnings(m_cluster, events);
    }
    return {};
}

void Engine::Manager::announceSettings(EventSink& events)
{
    const Settings& settings = *m_cluster.settings;
    events.accept(m_cluster.now,
                  event::Configured{settings.properties, settings.start.types, settings.start.calculator.dominant});
    declareQueues(m_cluster, events);
}

bool Engine::Manager::on(const command::Configure& configure, EventSink& events)
{
    auto properties = std::make_shared<const Properties>(configure.properties);
    if (const Result<> done =
            m_cluster.settings ? refresh(std::move(properties), events) : start(std::move(properties))) {
        announceSettings(events);
    } else {
        events.accept(m_cluster.now, event::ConfigureRejected{done.error()});
    }
    return true;
}

bool Engine::Manager::on(const command::AddPartition& add, EventSink& events)
{
    const PartitionId id = m_cluster.internPartition(add.name);
    if (m_cluster[id].exists) {
        return false;
    }
    m_cluster[id].exists = true;
    m_cluster[id].exclusive = add.exclusive;
    for (std::size_t queue = 0; queue < m_cluster.queues.size(); ++queue) {
        m_cluster.markForSample(static_cast<QueueId>(queue));
    }
    events.accept(m_cluster.now, event::PartitionAdded{id, add.name, add.exclusive});
    return true;
}

bool Engine::Manager::on(const command::AddNode& add, EventSink& events)
{
    const auto partition = m_cluster.partitionNames.find(add.partition);
    if (m_cluster.hasNode(add.node) || !partition || !m_cluster[*partition].exists ||
        !engine::canRegister(m_cluster, add.capacity)) {
        return false;
    }
    events.accept(m_cluster.now, event::NodeAdded{add.node, add.name, add.rackName, add.capacity, *partition});
    addNode(m_cluster, add, *partition);
    return true;
}

bool Engine::Manager::on(const command::RemoveNode& remove, EventSink& events)
{
    if (!m_cluster.hasNode(remove.node)) {
        return false;
    }
    removeNode(m_cluster, remove.node, events);
    return true;
}

bool Engine::Manager::on(const command::Heartbeat& beat, EventSink& events)
{
    if (!m_cluster.hasNode(beat.node)) {
        return false;
    }
    heartbeat(m_cluster, beat.node, events);
    return true;
}

bool Engine::Manager::on(const command::Submit& submit, EventSink& events)
{
    if (m_stored.contains(submit.application)) {
        return false;
    }
    const auto slot = prepareSubmission(m_cluster, submit).and_then([&](Submission&& submission) {
        m_stored.insert(submit.application);
        const std::size_t queuesBefore = m_cluster.queuesByName.size();
        const auto admitted = admitApplication(m_cluster, std::move(submission), false);
        if (m_cluster.queuesByName.size() != queuesBefore) {
            declareQueues(m_cluster, events);
        }
        return admitted;
    });
    if (!slot) {
        events.accept(m_cluster.now,
                      event::Rejected{submit.application, slot.error(), submit.queue, submit.user, submit.name});
        return true;
    }
    const Application& application = m_cluster[*slot];
    events.accept(m_cluster.now, event::Accepted{submit.application, application.queue, application.submission.priority,
                                                 submit.user, submit.name});
    engine::scheduleFirstAttempt(m_cluster, *slot);
    return true;
}

std::optional<ApplicationSlot> Engine::Manager::withRunningMaster(const ApplicationId& id) const
{
    const auto slot = m_cluster.find(id);
    return slot && m_cluster[*slot].attempt.masterRuns ? slot : std::nullopt;
}

void Engine::Manager::replyToMaster(Application& application, EventSink& events)
{
    acquireContainers(m_cluster, application, events);
    events.accept(m_cluster.now, event::Headroom{application.id(), headroom(m_cluster, application)});
}

bool Engine::Manager::on(const command::Ask& ask, EventSink& events)
{
    const auto slot = withRunningMaster(ask.application);
    if (!slot) {
        return false;
    }
    Application& application = m_cluster[*slot];
    const auto partition = validateAsk(m_cluster, application, ask);
    if (!partition) {
        events.accept(m_cluster.now, event::AskRejected{ask.application, partition.error()});
        return true;
    }
    updateRequests(m_cluster, application, ask, m_cluster.calculator().normalize(ask.size, largestContainer(m_cluster)),
                   *partition);
    replyToMaster(application, events);
    if (m_cluster[application.queue].settings->order == ApplicationOrder::FairBySize) {
        markRankStale(m_cluster, *slot);
    }
    return true;
}

bool Engine::Manager::on(const command::Acquire& acquire, EventSink& events)
{
    const auto slot = withRunningMaster(acquire.application);
    if (slot) {
        replyToMaster(m_cluster[*slot], events);
    }
    return slot.has_value();
}

bool Engine::Manager::on(const command::Release& release, EventSink& events)
{
    const auto slot = withRunningMaster(release.application);
    const auto heldTask = [&](const ContainerId& id) {
        const auto container = m_cluster.find(id);
        const bool held = container && m_cluster[*container].hasProcess() && !m_cluster[*container].master;
        return held && id.application == release.application ? container : std::nullopt;
    };
    if (!slot ||
        !std::ranges::all_of(release.containers, [&](const ContainerId& id) { return heldTask(id).has_value(); })) {
        return false;
    }
    for (const ContainerId& id : release.containers) {
        if (const auto container = heldTask(id)) {
            endContainer(m_cluster, *container, {.cause = EndCause::Released}, events);
        }
    }
    replyToMaster(m_cluster[*slot], events);
    return true;
}

bool Engine::Manager::on(const command::Complete& complete, EventSink&)
{
    const auto slot = m_cluster.find(complete.container);
    if (!slot || !isProcessRunning(m_cluster[*slot])) {
        return false;
    }
    Container& container = m_cluster[*slot];
    container.exitStatus = complete.exitStatus;
    if (container.master) {
        Attempt& attempt = m_cluster[container.application].attempt;
        attempt.masterRuns &= attempt.master != container.id;
    }
    m_cluster.markForReport(*slot);
    return true;
}

bool Engine::Manager::on(const command::Finish& finish, EventSink& events)
{
    const auto slot = withRunningMaster(finish.application);
    if (!slot) {
        return false;
    }
    m_cluster[*slot].finishing = true;
    return on(command::Complete{*m_cluster[*slot].attempt.master, exit_status::success}, events);
}

bool Engine::Manager::on(const command::KillApplication& kill, EventSink&)
{
    if (const auto slot = m_cluster.find(kill.application); slot && !m_cluster[*slot].finishing) {
        engine::scheduleAttemptEnd(m_cluster, *slot, Outcome::Killed, 1);
    }
    return m_stored.contains(kill.application);
}

bool Engine::Manager::on(const command::Advance& advance, EventSink&)
{
    m_cluster.now += advance.by;
    return true;
}

bool Engine::Manager::on(const command::Preempt&, EventSink& events)
{
    if (m_cluster.settings->preemption.enabled) {
        m_policy.runRound(m_cluster, events);
    }
    return true;
}

bool Engine::Manager::on(const command::Restart&, EventSink& events)
{
    // A refresh does not read the settings that need a restart, so they can be wrong or strand a node.
    Result<Settings> settings = readSettings(m_cluster.settings->properties, m_rules.version);
    if (!settings) {
        events.accept(m_cluster.now, event::ConfigureRejected{settings.error()});
        return false;
    }
    if (settings->start.types != m_cluster.settings->start.types) {
        return false;
    }
    m_policy.forgetWarnings(m_cluster, events);
    engine::restart(m_cluster, std::make_shared<const Settings>(std::move(*settings)), !m_stored.empty(), events);
    return true;
}

} // namespace yarnscope
