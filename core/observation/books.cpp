#include "core/observation/books.h"

#include "core/model/overloaded.h"
#include "core/observation/logged_round.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// A reply's restart within this of a log's is the same one.
constexpr Millis sameRestart = std::chrono::minutes(1);

} // namespace

bool countsFromStart(const Fact& fact)
{
    return std::holds_alternative<fact::Manager>(fact.content) ||
           std::holds_alternative<fact::Settings>(fact.content) ||
           std::holds_alternative<fact::Partition>(fact.content) || std::holds_alternative<fact::Label>(fact.content);
}

std::optional<Fact> Books::learnContainer(const Fact& fact, const fact::Container& told)
{
    const bool logged = fact.witness == Witness::Log;
    const bool first = m_containers.learn(fact, told, logged && !m_loggedStarts.empty());
    const bool inMidLife = told.milestone != Milestone::Reserved && told.milestone != Milestone::Unreserved &&
                           told.milestone != Milestone::Allocated && told.milestone != Milestone::Seen;
    // A log tells of every allocation since it began, so this one is older. But the nodes of a ResourceManager that has
    // just started also report containers that ended while there was none.
    const bool startedSince = m_logStart && !m_loggedStarts.empty() && *m_loggedStarts.rbegin() >= *m_logStart;
    if (!first || !logged || !inMidLife || !m_logStart || (startedSince && told.milestone == Milestone::Ended)) {
        return std::nullopt;
    }
    Fact earlier{.time = startedSince ? *m_loggedStarts.rbegin() : *m_logStart,
                 .source = fact.source,
                 .content = fact::Container{.id = told.id}};
    m_containers.learn(earlier, std::get<fact::Container>(earlier.content), false);
    return earlier;
}

std::optional<Fact> Books::learn(const Fact& fact)
{
    m_sight.learn(fact);
    std::optional<Fact> earlier;
    const bool logged = fact.witness == Witness::Log;
    std::visit(Overloaded{
                   [&](const fact::Container& told) { earlier = learnContainer(fact, told); },
                   [&](const fact::Application& told) { m_applications.learn(fact, told); },
                   [&](const fact::Attempt& told) { m_applications.learn(told); },
                   [&](const fact::Requests& told) { m_applications.learn(told.application); },
                   [&](const fact::Node& told) { m_nodes.learn(told, logged && !m_loggedStarts.empty()); },
                   [&](const fact::Partition& told) { m_nodes.learn(told); },
                   [&](const fact::Label& told) { m_nodes.learn(told); },
                   [&](const fact::QueueShare& told) { m_queues.learn(told.queue); },
                   [&](const fact::QueueUsage& told) { m_queues.learn(told.queue); },
                   [&](const fact::Queue& told) {
                       m_queues.learn(told.name);
                       if (!m_begun && told.name.starts_with("root.")) {
                           m_listedQueues.push_back(told.name);
                       }
                   },
                   [&](const fact::Round& told) {
                       for (const fact::RoundQueue& row : told.rows) {
                           m_queues.learn(row.queue);
                       }
                   },
                   [&](const fact::Settings& told) {
                       if (!m_begun) {
                           m_settings.foresee(fact.time.value_or(Millis::min()), told);
                       }
                   },
                   [&](const fact::Manager& told) {
                       takeDetail(m_manager.version, told.version, false);
                       takeDetail(m_manager.scheduler, told.scheduler, false);
                       m_managerChanged = true;
                   },
                   [&](const fact::ManagerStarted&) {
                       if (logged && fact.time) {
                           m_loggedStarts.insert(*fact.time);
                       }
                   },
                   [&](const fact::Coverage& told) {
                       if (logged) {
                           m_logStart = told.begins ? fact.time : std::nullopt;
                       }
                   },
                   [](const auto&) {},
               },
               fact.content);
    return earlier;
}

void Books::begin(Millis time)
{
    m_begun = true;
    m_outlet.setNow(time);
    publishSettings();
    for (const std::string& path : std::exchange(m_listedQueues, {})) {
        m_queues.resolve(path);
    }
    m_nodes.begin();
}

void Books::publishSettings()
{
    const bool managerChanged = std::exchange(m_managerChanged, false);
    if (managerChanged) {
        m_outlet.send(event::ManagerDescribed{m_manager.version, m_manager.scheduler});
    }
    if (!m_settings.isStale() || !m_settings.publish()) {
        return;
    }
    const bool capacity = m_manager.scheduler.value_or(SchedulerKind::Capacity) == SchedulerKind::Capacity;
    for (const std::string& path : configuredQueues(capacity ? m_settings.properties() : Properties{})) {
        m_queues.learn(path);
        m_queues.resolve(path);
    }
    m_shares.configure(capacity && m_settings.hasQueues() ? &m_settings.properties() : nullptr,
                       nearestHadoopVersion(m_manager.version).value_or(RuleSet{}.version));
}

/// Sends what follows from all the facts of one millisecond.
void Books::settle()
{
    publishSettings();
    m_shares.update();
    m_sight.publish(m_nodes.knowsCapacity());
}

void Books::moveTo(Millis time)
{
    while (true) {
        const Millis lapse = m_containers.nextLapse().value_or(Millis::max());
        const Millis next = std::min(lapse, m_looseEnds.next().value_or(Millis::max()));
        if (next >= time) {
            break;
        }
        m_outlet.setNow(std::max(next, m_outlet.now()));
        next == lapse ? m_containers.lapse() : m_looseEnds.tieNext(time);
    }
    m_outlet.setNow(time);
    m_containers.forget();
    m_applications.forget();
}

void Books::advanceTo(Millis time)
{
    if (!m_begun) {
        begin(time);
    }
    settle();
    if (time > m_outlet.now()) {
        moveTo(time);
    }
}

void Books::finish()
{
    advanceTo(now().value_or(Millis{}));
}

void Books::describeManager(const fact::Manager& told)
{
    const bool upgraded = takeDetail(m_manager.version, told.version, true);
    m_managerChanged = takeDetail(m_manager.scheduler, told.scheduler, true) || upgraded || m_managerChanged;
}

void Books::startManager(const Fact& fact)
{
    const Millis now = m_outlet.now();
    if (fact.witness == Witness::Log) {
        m_sight.managerStarted();
    } else if (const auto logged = m_loggedStarts.lower_bound(
                   std::min(fact.after.value_or(now), fact.time.value_or(now)) - sameRestart);
               logged != m_loggedStarts.end() && *logged <= now + sameRestart) {
        return;
    }
    const bool first = fact.witness == Witness::Log && (m_loggedStarts.empty() || *m_loggedStarts.begin() >= now);
    if (first && m_applications.announced() == 0) {
        return;
    }
    ++m_restarts;
    m_containers.managerRestarts();
    m_applications.managerRestarted();
    m_outlet.send(event::ManagerRestarted{});
    if (fact.witness == Witness::Log) {
        m_looseEnds.managerRestarted();
    }
}

void Books::apply(Millis time, const Fact& fact)
{
    if (!m_begun) {
        begin(time);
    } else if (time > m_outlet.now()) {
        m_sight.waitFor(time);
        advanceTo(time);
    }
    m_undated = m_undated || (!fact.time && !countsFromStart(fact));
    m_sight.notice(fact);
    std::visit(Overloaded{
                   [&](const fact::Container& told) { m_containers.apply(fact, told); },
                   [&](const fact::Application& told) {
                       if (m_applications.apply(fact, told)) {
                           m_looseEnds.applicationEnded(told.id);
                       }
                   },
                   [&](const fact::Attempt& told) { m_applications.apply(told); },
                   [&](const fact::Requests& told) { m_applications.apply(told); },
                   [&](const fact::Node& told) { m_nodes.apply(fact, told); },
                   [&](const fact::Label& told) { m_nodes.apply(told); },
                   [&](const fact::ClusterSize& told) { m_nodes.apply(told); },
                   [&](const fact::Partition& told) { m_nodes.partition(told.name); },
                   [&](const fact::Queue& told) { m_shares.apply(told); },
                   [&](const fact::QueueShare& told) { m_shares.apply(told); },
                   [&](const fact::QueueUsage& told) { m_sight.apply(fact, told, m_queues.resolve(told.queue)); },
                   [&](const fact::Counted& told) { m_sight.apply(fact, told, m_queues.resolve(told.queue)); },
                   [&](const fact::Coverage& told) { m_sight.apply(fact, told); },
                   [&](const fact::Gap& told) { m_sight.apply(told); },
                   [&](const fact::Settings& told) { m_settings.apply(told); },
                   [&](const fact::Manager& told) { describeManager(told); },
                   [&](const fact::ManagerStarted&) { startManager(fact); },
                   [&](const fact::Round& told) {
                       ++m_rounds;
                       auto table = std::make_shared<const RoundTable>(tableOf(told, m_outlet, m_queues, m_nodes));
                       m_outlet.send(
                           event::RoundPlanned{std::move(table), m_outlet.cite(fact, Milestone::Seen), told.selected});
                   },
               },
               fact.content);
}

} // namespace yarnscope::observation
