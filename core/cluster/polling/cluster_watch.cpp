#include "core/cluster/polling/cluster_watch.h"

#include "core/cluster/connection/site_files.h"
#include "core/cluster/polling/history.h"
#include "core/cluster/polling/limitations.h"
#include "core/formats/rest/superseded_notes.h"
#include "core/observation/observer.h"

namespace yarnscope {

namespace {

using namespace std::chrono_literals;

/// What happened just before a fault, or during it, is learnt only afterwards. The recording's clock waits this long
/// for it, so that it keeps its true time.
constexpr Millis patienceForFault = 45s;
/// A new ResourceManager knows a container only once its node is back, and some never come.
constexpr Millis patienceForNodes = 20s;

void tellFacts(Observer& observer, std::vector<Fact> facts)
{
    for (Fact& fact : facts) {
        if (auto* settings = std::get_if<fact::Settings>(&fact.content)) {
            dropSecrets(settings->properties);
        }
        observer.add(std::move(fact));
    }
}

void appendFacts(std::vector<Fact>& facts, std::vector<Fact> more)
{
    std::ranges::move(more, std::back_inserter(facts));
}

Fact gapFact(Millis time, const std::optional<std::string>& cause)
{
    return {.time = time, .witness = Witness::Reply, .content = fact::Gap{cause.has_value(), cause.value_or("")}};
}

} // namespace

ClusterWatch::ClusterWatch(const Connection& connection, StopCheck stopped)
    : m_stopped(std::move(stopped)),
      m_client(connection, m_stopped),
      m_logs(m_client, connection.zone),
      m_pause(connection.interval)
{
    for (const Notice& note : connection.notes) {
        m_notes.add(note);
    }
}

Fetched<> ClusterWatch::connect(bool thorough)
{
    return findActiveManager(m_client, 0).and_then([&](const ManagerInfo& active) {
        m_manager = active;
        m_firstToAsk = active.index;
        m_connected = active.answer.asking.sent;
        const Connection& connection = m_client.connection();
        const bool glances =
            connection.glance > 0ms && connection.readsLog && LogFolder(m_client, active.index).currentLogs();
        m_since = glances ? connection.glance : connection.since;
        // From before the poll, so that nothing falls between the two.
        if (m_since == 0ms) {
            followLog(std::nullopt);
        }
        return m_poller.poll(active, thorough);
    });
}

void ClusterWatch::followLog(std::optional<Millis> from)
{
    if (!m_client.connection().readsLog) {
        m_notes.add(limitation::noLog(std::nullopt));
        return;
    }
    m_nextLogSearch = m_client.elapsed() + 1min;
    m_logFailures = 0;
    const Fetched<> followed = m_logs.follow(m_manager.index, from);
    if (!followed && followed.error().kind != Fault::Kind::Stopped) {
        m_notes.add(limitation::noLog(followed.error()));
    } else if (const FollowedLog* log = m_logs.latest(); log && !log->zone()) {
        m_notes.add(limitation::unknownZone(log->address()));
    }
}

Millis ClusterWatch::gatherPast(std::vector<Fact>& facts)
{
    const Connection& connection = m_client.connection();
    const Millis from = m_connected - m_since;
    appendFacts(facts, readHistory(m_client, m_manager.index, from, facts, m_notes));
    // A standby may have been the active one meanwhile.
    for (std::size_t index = 0; connection.readsLog && index < connection.managers.size(); ++index) {
        static_cast<void>(index == m_manager.index || m_logs.follow(index, from));
    }
    followLog(from);
    while (m_logs.hasMore() && !m_logs.reached()) {
        static_cast<void>(m_logs.read(facts));
    }
    Millis earliest = m_connected;
    for (const Fact& fact : facts) {
        earliest = std::min(earliest, fact.time.value_or(earliest));
    }
    return std::max(from, earliest);
}

Result<> ClusterWatch::begin(Observer& observer, const std::function<Result<>(Millis)>& onProgress)
{
    const Connection& connection = m_client.connection();
    std::vector<Fact> facts = m_poller.reader().finishPoll();
    const bool looksBack = m_since > 0ms;
    const Millis polled = m_client.now();
    std::vector<Fact> present = layoutIn(facts);
    const Millis start = looksBack ? gatherPast(facts) : polled;
    std::vector<Fact> layout;
    if (const FollowedLog* log = m_logs.latest(); log && m_manager.info.startedOn) {
        layout = log->settingsAt(*m_manager.info.startedOn);
    }
    appendFacts(layout, std::move(present));
    layout.push_back(
        {.witness = Witness::User,
         .content = fact::Settings{.properties = connection.settings, .strength = fact::Settings::Strength::File}});
    for (Fact& fact : layout) {
        fact.time = start;
        fact.after.reset();
    }
    observer.advanceTo(start - 1ms);
    tellFacts(observer, std::move(layout));
    tellFacts(observer, std::exchange(facts, {}));
    for (m_logs.refresh(); m_logs.hasMore() && !m_stopped();) {
        if (const Fetched<> read = m_logs.read(facts); !read) {
            m_notes.add(limitation::noLog(read.error()));
        }
        tellFacts(observer, std::exchange(facts, {}));
        if (const std::optional<Millis> reached = m_logs.reached(); looksBack && reached && *reached < polled) {
            observer.readUpTo(*reached);
            if (const Result<> told = onProgress(*reached); !told) {
                return told;
            }
        }
    }
    observer.advanceTo(polled);
    m_lastSeen = polled;
    m_nextPoll = m_client.elapsed() + m_pause;
    return {};
}

Fetched<> ClusterWatch::poll()
{
    return findActiveManager(m_client, m_firstToAsk).and_then([this](const ManagerInfo& active) {
        const bool changed = active.index != m_manager.index || active.info.id != m_manager.info.id;
        m_manager = active;
        m_firstToAsk = active.index;
        if (changed) {
            m_nodesBackBy = m_client.elapsed() + patienceForNodes;
            followLog(m_lastSeen);
        } else if (!readsLog() && m_client.elapsed() >= m_nextLogSearch) {
            followLog(std::nullopt);
        }
        return m_poller.poll(active, false);
    });
}

void ClusterWatch::readLog(std::vector<Fact>& facts, bool clusterIsSeen)
{
    constexpr int mostPieces = 16;
    m_logs.refresh();
    std::optional<Fault> fault;
    for (int piece = 0; piece < mostPieces && m_logs.hasMore(); ++piece) {
        m_logs.read(facts).or_else([&](const Fault& found) { fault = found; });
    }
    if (!clusterIsSeen || m_stopped()) {
        return;
    }
    m_logFailures = fault ? m_logFailures + 1 : 0;
    if (m_logFailures >= 3) {
        m_logs.finish(facts);
        m_notes.add(limitation::noLog(fault));
    }
}

void ClusterWatch::markGaps(const Fetched<>& polled, Millis started, std::vector<Fact>& facts)
{
    if (!polled) {
        if (!m_fault || m_fault->kind != polled.error().kind) {
            facts.push_back(
                gapFact(m_fault ? started : m_lastSeen + 1ms, limitation::quoted(polled.error().notice.text)));
        }
        m_fault = polled.error();
        ++m_failures;
        // One that has fallen silent would hold up the search each time.
        m_firstToAsk = (m_manager.index + 1) % m_client.connection().managers.size();
        m_poller.reader().markGap();
        return;
    }
    const bool slept = !m_fault && !readsLog() && m_client.now() - m_lastSeen > m_pause + 5min;
    if (slept) {
        facts.push_back(gapFact(m_lastSeen + 1ms, limitation::quoted(phrase("Cluster", "This machine did not poll."))));
        m_poller.reader().markGap();
    }
    m_lastSeen = m_client.now();
    if (m_fault || slept) {
        facts.push_back(gapFact(m_lastSeen, std::nullopt));
    }
    m_fault.reset();
    m_failures = 0;
}

void ClusterWatch::next(Observer& observer)
{
    if (!waitUnlessStopped(m_nextPoll - m_client.elapsed(), m_stopped)) {
        return;
    }
    const Millis begun = m_client.elapsed();
    const Millis started = m_client.now();
    const Millis waitedBefore = m_client.meter().waited();
    const Fetched<> polled = poll();
    std::vector<Fact> gaps;
    if (polled || polled.error().kind != Fault::Kind::Stopped) {
        markGaps(polled, started, gaps);
    }
    std::vector<Fact> facts = m_poller.reader().finishPoll();
    appendFacts(facts, std::move(gaps));
    const Millis now = polled ? m_lastSeen : m_client.now();
    // A standby still serves its log, with its last lines as the active one.
    if (polled || polled.error().kind == Fault::Kind::NoActive) {
        readLog(facts, polled.has_value());
    }
    tellFacts(observer, std::move(facts));
    // Without the log, what was allocated while the lists were read shows only in the next poll.
    const Millis told = readsLog() ? m_logs.reached().value_or(now) : m_poller.listsBegan();
    const bool settled = polled && begun >= m_nodesBackBy;
    observer.advanceTo(settled ? std::min(now, told) : now - patienceForFault);
    if (polled && !m_poller.reader().status().awaitsNodes) {
        m_nodesBackBy = {};
    }
    m_pause = nextPollAfter(m_client.connection().interval, polled ? m_client.meter().waited() - waitedBefore : 0ms,
                            m_failures);
    m_nextPoll = polled ? begun + m_pause : m_client.elapsed() + m_pause;
}

void ClusterWatch::report(ImportReport& report) const
{
    m_poller.reader().report(report);
    dropSupersededNotes(
        report, {.queueSettings = m_client.connection().settings.contains("yarn.scheduler.capacity.root.queues"),
                 .log = readsLog()});
    if (m_since > 0ms) {
        report.assumed.push_back(
            {.text = phrase("Cluster", "For the time before connecting, nodes, queues and settings are taken to have "
                                       "been as they are now, except where the log says otherwise.")});
    }
    if (const FollowedLog* log = m_logs.latest(); log && log->zone()) {
        report.zone = {.name = log->zone()->name(), .offsetSeconds = static_cast<int>(log->zone()->offset() / 1s)};
    }
}

} // namespace yarnscope
