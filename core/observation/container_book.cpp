#include "core/observation/container_book.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// A node that was cut off reports its containers until it expires, after ten minutes.
constexpr Millis endedContainersKept = std::chrono::minutes(15);
constexpr std::size_t mostEndedContainersKept = 200'000;
/// A start that is told later than this after it happened is no longer drawn where it was told.
constexpr Millis latestStart = std::chrono::minutes(1);

} // namespace

bool ContainerBook::learn(const Fact& fact, const fact::Container& told, bool fromManagerStart)
{
    m_applications.learnOwner(m_applications.learn(told.id.application), told.queue, told.user);
    const auto [entry, first] = m_dossiers.try_emplace(told.id);
    ContainerDossier& container = entry->second;
    container.id = told.id;
    ++container.waitingFacts;
    if (!told.node.empty() && (!container.node || told.milestone == Milestone::Allocated)) {
        container.node = &m_nodes.learn(told.node, fromManagerStart);
    }
    container.learn(fact, told, m_outlet);
    return first;
}

bool ContainerBook::isMaster(const ContainerDossier& container, const ApplicationDossier& owner) const
{
    if (const auto named = owner.masters.find(container.id.attempt); named != owner.masters.end()) {
        return named->second == container.id;
    }
    // Numbers start again after a restart, also for the tasks of attempts that lived through it.
    return container.master ||
           (container.id.number == 1 && (m_restarts == 0 || (!owner.running && owner.containers.size() == 1)));
}

event::Placement ContainerBook::place(ContainerDossier& container, ApplicationDossier& owner, const std::string& node)
{
    m_applications.meet(owner);
    if (container.phase == Phase::Unborn) {
        container.position = owner.containers.size();
        owner.containers.push_back(&container);
    }
    const bool sameNode = container.node && (node.empty() || container.node->name == node);
    container.place = sameNode ? container.node : &m_nodes.learn(node, false);
    m_nodes.meet(*container.place);
    event::Placement placement{.container = container.id,
                               .node = container.place->id,
                               .queue = *owner.queue,
                               .partition = container.place->partition,
                               .size = container.size.value_or(Resource{}),
                               .priority = container.priority.value_or(0)};
    placement.untold.set(Detail::Size, !container.size);
    placement.untold.set(Detail::Priority, !container.priority);
    return placement;
}

/// Says whether that is news.
bool ContainerBook::reserve(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told)
{
    if (container.phase == Phase::Unborn) {
        m_outlet.send(event::Reserved{place(container, owner, told.node)});
        container.phase = Phase::Reserved;
        ++m_counts.reservations;
        return true;
    }
    if (container.phase != Phase::Reserved || told.node.empty() ||
        &m_nodes.learn(told.node, false) == container.place) {
        return false;
    }
    m_outlet.send(event::ReservationMoved{container.id, place(container, owner, told.node).node});
    return true;
}

void ContainerBook::allocate(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told,
                             bool startSeen)
{
    event::Allocated allocated{place(container, owner, told.node), container.locality.value_or(Locality::OffSwitch),
                               container.phase == Phase::Reserved};
    allocated.untold.set(Detail::Locality, !container.locality || container.revived);
    allocated.untold.set(Detail::Start, !startSeen);
    container.phase = Phase::Live;
    container.master = isMaster(container, owner);
    container.stale = container.master || container.report || allocated.fromReservation;
    if (container.id.attempt > owner.attempt) {
        owner.attempt = container.id.attempt;
        owner.attemptOpen = true;
    }
    m_outlet.send(allocated);
    if (!container.revived) {
        ++m_counts.containers;
        m_counts.withoutSize += container.size ? 0 : 1;
    }
    if (startSeen) {
        m_sight.credit(*owner.queue, Aspect::Allocations);
    }
}

void ContainerBook::recover(ContainerDossier& container)
{
    if (std::exchange(container.awaitsRecovery, false)) {
        ++m_counts.recovered;
        m_outlet.send(event::Recovered{container.id, container.place->id});
    }
}

/// A step of a live container. Says whether that is news.
bool ContainerBook::advance(ContainerDossier& container, ApplicationDossier& owner, const fact::Container& told)
{
    const auto sendOnce = [this](bool& sent, const auto& event) {
        const bool news = !std::exchange(sent, true);
        if (news) {
            m_outlet.send(event);
        }
        return news;
    };
    switch (told.milestone) {
    case Milestone::Acquired:
        return sendOnce(container.acquired, event::Acquired{container.id, isMaster(container, owner)});
    case Milestone::Running:
        recover(container);
        return sendOnce(container.running, event::Running{container.id});
    case Milestone::Killable:
        return sendOnce(container.killable, event::Killable{container.id});
    case Milestone::Recovered: {
        const bool news = container.awaitsRecovery;
        recover(container);
        return news;
    }
    case Milestone::Warned: {
        recover(container);
        m_warnings.push(m_outlet.now() + m_settings.lifeOfWarning(), container.id);
        bool warned = std::exchange(container.warned, m_outlet.now()).has_value();
        m_counts.warnings += warned ? 0 : 1;
        return sendOnce(warned, event::Warned{container.id});
    }
    default:
        return false;
    }
}

void ContainerBook::cite(const Fact& fact, const ContainerId& id, Milestone milestone)
{
    m_outlet.send(event::ContainerCited{id, m_outlet.cite(fact, milestone)});
}

/// Says whether that was all that the fact meant. Hadoop also warns and kills reservations.
bool ContainerBook::applyToReservation(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner)
{
    const auto& told = std::get<fact::Container>(fact.content);
    const Witnesses& heard = container.witnesses;
    if (told.milestone == Milestone::Reserved) {
        if (reserve(container, owner, told)) {
            cite(fact, told.id, told.milestone);
        }
        return true;
    }
    const bool reservation =
        container.phase != Phase::Live && (heard.told(Milestone::Reserved) || heard.told(Milestone::Unreserved));
    const bool ends = told.milestone == Milestone::Unreserved || told.milestone == Milestone::Ended;
    // A log also ends the reservation that it fills.
    if (reservation && ends && !heard.told(Milestone::Allocated)) {
        if (container.phase == Phase::Reserved) {
            cite(fact, told.id, Milestone::Unreserved);
        }
        unreserve(container);
        return true;
    }
    return told.milestone == Milestone::Unreserved ||
           (reservation && (told.milestone == Milestone::Warned || told.milestone == Milestone::Killable));
}

/// Says whether it is live now. It is not if a better account of its start is still to come.
bool ContainerBook::start(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner)
{
    const auto& told = std::get<fact::Container>(fact.content);
    if (container.witnesses.outrank(Milestone::Allocated, fact.witness) ||
        (told.milestone == Milestone::Seen && container.witnesses.told(Milestone::Allocated))) {
        return false;
    }
    const bool dated = told.milestone == Milestone::Allocated && fact.time;
    const bool beforeRecording = dated && *fact.time < m_outlet.start();
    const bool startSeen = dated && !beforeRecording && m_outlet.now() - *fact.time <= latestStart;
    const bool startKnown = startSeen || beforeRecording;
    allocate(container, owner, told, startSeen);
    m_counts.withoutStart += startKnown ? 0 : 1;
    cite(fact, told.id, startKnown ? Milestone::Allocated : Milestone::Seen);
    return true;
}

/// Its node had not heard of its end when the ResourceManager stopped, so it lives on under the next one.
void ContainerBook::revive(const Fact& fact, ContainerDossier& container, ApplicationDossier& owner)
{
    container.forgetEnd();
    allocate(container, owner, std::get<fact::Container>(fact.content), false);
    cite(fact, container.id, Milestone::Recovered);
    m_outlet.send(event::Running{container.id});
    ++m_counts.recovered;
}

void ContainerBook::apply(const Fact& fact, const fact::Container& told)
{
    ApplicationDossier& owner = m_applications.done(told.id.application);
    ContainerDossier& container = m_dossiers.at(told.id);
    --container.waitingFacts;
    if (container.phase == Phase::Unborn && owner.ended && owner.containers.empty()) {
        retire(container, Phase::Ended);
    }
    if (container.phase == Phase::Ended) {
        const bool returns = told.milestone == Milestone::Recovered && container.restartsAtEnd < m_restarts;
        returns && !owner.ended ? revive(fact, container, owner) : countLateKill(container, owner);
        return;
    }
    if (container.revived && told.milestone == Milestone::Ended) {
        container.learnEnd(fact, told);
    }
    if (applyToReservation(fact, container, owner) ||
        (container.phase != Phase::Live && !start(fact, container, owner))) {
        return;
    }
    if (std::exchange(container.stale, false)) {
        m_outlet.send(event::ContainerDescribed{container.id, container.priority, container.master, container.report});
    }
    if (container.witnesses.outrank(told.milestone, fact.witness)) {
        return;
    }
    if (told.milestone == Milestone::Ended && container.secondEnd.value_or(Millis::min()) <= m_outlet.now()) {
        cite(fact, told.id, told.milestone);
        complete(container, fact.time.has_value());
    } else if (advance(container, owner, told)) {
        cite(fact, told.id, told.milestone);
    }
}

void ContainerBook::complete(ContainerDossier& container, bool endSeen)
{
    event::Completed completed = container.completion();
    completed.untold.set(Detail::End, !endSeen);
    m_outlet.send(completed);
    if (container.cause == EndCause::Preempted) {
        container.killCounted = true;
        ++m_counts.kills;
        m_counts.inferredKills += container.causeInferred ? 1 : 0;
        m_sight.credit(*m_applications.find(container.id.application)->queue, Aspect::Kills);
    }
    retire(container, Phase::Ended);
}

/// Its row is written, but the charts can still have it. Without a log, Hadoop's counters will tell of it.
void ContainerBook::countLateKill(ContainerDossier& container, const ApplicationDossier& owner)
{
    if (container.cause == EndCause::Preempted && !container.causeInferred && owner.queue && m_sight.hasLog() &&
        !std::exchange(container.killCounted, true)) {
        ++m_counts.kills;
        m_outlet.send(event::Missed{.queue = *owner.queue, .killed = 1});
    }
}

void ContainerBook::unreserve(ContainerDossier& container)
{
    if (container.phase == Phase::Reserved) {
        m_outlet.send(event::Unreserved{container.id, container.place->id});
    }
    // An allocation may yet follow under the same id.
    retire(container, Phase::Unborn);
}

void ContainerBook::retire(ContainerDossier& container, Phase phase)
{
    if (std::exchange(container.phase, phase) != Phase::Unborn) {
        std::vector<ContainerDossier*>& held = m_applications.find(container.id.application)->containers;
        held.back()->position = container.position;
        held[container.position] = held.back();
        held.pop_back();
    }
    container.report = {};
    container.restartsAtEnd = m_restarts;
    m_retired.push(m_outlet.now(), container.id);
}

void ContainerBook::abandon(ContainerDossier& container, std::optional<EndCause> cause)
{
    if (container.phase == Phase::Reserved) {
        unreserve(container);
    } else if (container.waitingFacts == 0 || !container.witnesses.told(Milestone::Ended)) {
        container.cause = cause;
        container.causeInferred = cause.has_value();
        ++m_counts.withoutEnd;
        complete(container, false);
    }
}

void ContainerBook::managerRestarts()
{
    ++m_restarts;
    for (ApplicationDossier* application : m_applications.live()) {
        for (ContainerDossier* container : std::vector(application->containers)) {
            container->warned.reset();
            container->awaitsRecovery = container->phase == Phase::Live;
            if (container->phase == Phase::Reserved) {
                unreserve(*container);
            }
        }
    }
}

std::optional<Millis> ContainerBook::nextLapse() const
{
    return m_warnings.empty() ? std::nullopt : std::optional(m_warnings.firstTime());
}

void ContainerBook::lapse()
{
    const auto found = m_dossiers.find(m_warnings.pop());
    if (found == m_dossiers.end()) {
        return;
    }
    ContainerDossier& container = found->second;
    if (container.phase == Phase::Live && container.warned && !container.killable &&
        *container.warned + m_settings.lifeOfWarning() <= m_outlet.now()) {
        container.warned.reset();
        m_outlet.send(event::Spared{container.id});
    }
}

void ContainerBook::forget()
{
    for (std::size_t left = m_retired.size(); left > 0; --left) {
        if (left <= mostEndedContainersKept && !m_retired.hasDue(m_outlet.now() - endedContainersKept)) {
            return;
        }
        const auto oldest = m_dossiers.find(m_retired.pop());
        if (oldest == m_dossiers.end() || oldest->second.phase == Phase::Reserved ||
            oldest->second.phase == Phase::Live) {
            continue;
        }
        if (oldest->second.waitingFacts == 0) {
            m_dossiers.erase(oldest);
        } else {
            m_retired.push(m_outlet.now(), oldest->first);
        }
    }
}

} // namespace yarnscope::observation
