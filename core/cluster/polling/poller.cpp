#include "core/cluster/polling/poller.h"

#include "core/cluster/polling/limitations.h"
#include "core/cluster/polling/paths.h"

namespace yarnscope {

namespace {

using namespace std::chrono_literals;

/// Also how long we leave alone what the server does not offer.
constexpr Millis settingsPeriod = 5min;
/// Hadoop refreshes its beans no more often.
constexpr Millis countersPeriod = 10s;

} // namespace

bool Poller::Every::isDue(Millis now, Millis period)
{
    const bool due = now >= next;
    next = due ? now + period : next;
    return due;
}

Fetched<std::int64_t> Poller::read(const std::string& path, reply::Kind kind)
{
    return fetchAnswer(m_client, m_manager, path, kind).map([this](const Answer& answer) {
        m_reader.read(answer.asking, answer.reply);
        return answer.bytes;
    });
}

Fetched<> Poller::poll(const ManagerInfo& active, bool thorough)
{
    m_manager = active.index;
    if (std::exchange(m_managerId, active.info.id) != active.info.id) {
        m_settings = m_nodes = m_counters = {};
        m_servesSchedulerSettings = true;
        m_refused.clear();
    }
    m_reader.read(active.answer.asking, active.answer.reply);
    m_waitedBefore = m_client.meter().waited();
    std::erase_if(m_refused, [this](const auto& entry) { return entry.second <= m_client.elapsed(); });
    return readState()
        .and_then([&] { return readEnds(thorough); })
        .and_then([&] { return readContainers(thorough); })
        .map([this] {
            readSettings();
            readCounters();
            noteHiddenApplications();
        });
}

Fetched<> Poller::readState()
{
    using enum reply::Kind;
    // Nodes change seldom, and on a large cluster their list outweighs all else.
    const Millis nodesPeriod = m_nodesBytes < (128 << 10) ? 0ms : 5 * m_client.connection().interval;
    return read(path::metrics, Metrics)
        .and_then([this](auto) { return read(path::scheduler, Scheduler); })
        .and_then([&](auto) {
            return m_nodes.isDue(m_client.elapsed(), nodesPeriod) ? read(path::nodes, Nodes) : m_nodesBytes;
        })
        .and_then([this](std::int64_t nodesBytes) {
            m_nodesBytes = nodesBytes;
            return read(path::liveApplications, Applications);
        })
        .map([](auto) {})
        .or_else([this](const Fault&) { m_nodes = {}; });
}

bool Poller::mayGoOn(std::size_t done, bool thorough) const
{
    constexpr std::size_t fewest = 8;
    const Millis share = m_client.connection().interval / 4;
    return thorough || done < fewest ||
           (m_client.hasBudgetLeft() && m_client.meter().waited() - m_waitedBefore < share);
}

Fetched<> Poller::readEnds(bool thorough)
{
    for (std::size_t done = 0; const ApplicationId& id : m_reader.applicationsToLookUp()) {
        if (m_refused.contains(id) || !mayGoOn(done++, thorough)) {
            continue;
        }
        const auto result = read("/ws/v1/cluster/apps/" + toString(id), reply::Kind::OneApplication);
        if (!result && !result.error().isRefusal()) {
            return tl::unexpected(result.error());
        }
        if (!result) {
            m_refused[id] = m_client.elapsed() + settingsPeriod;
        }
    }
    return {};
}

Fetched<> Poller::readContainers(bool thorough)
{
    m_listsBegan = m_client.now();
    if (m_client.elapsed() < m_lists.next) {
        return {};
    }
    for (std::size_t done = 0; const AttemptToList& attempt : m_reader.containerListsToFetch()) {
        if (m_refused.contains(attempt.application) || !mayGoOn(done++, thorough)) {
            continue;
        }
        const auto result = read("/ws/v1/cluster/" + attempt.path(), reply::Kind::Containers);
        if (result) {
            m_hasListedContainers = true;
            continue;
        }
        if (!result.error().isRefusal()) {
            return tl::unexpected(result.error());
        }
        m_refused[attempt.application] = m_client.elapsed() + (result.error().status == 404 ? 0ms : countersPeriod);
        // One 404 may be that of an application that has just ended.
        if (result.error().status == 404 && !m_hasListedContainers && ++m_listsNotFound >= 3) {
            m_notes.add(limitation::noContainerLists(result.error()));
            m_lists.next = m_client.elapsed() + settingsPeriod;
            break;
        }
    }
    return {};
}

void Poller::readSettings()
{
    if (!m_settings.isDue(m_client.elapsed(), settingsPeriod)) {
        return;
    }
    if (const auto settings = read(path::settings, reply::Kind::Configuration); !settings) {
        m_notes.add(limitation::noSettings(settings.error()));
    }
    // Most clusters refuse this one, and old ones lack the next. Nothing depends on either.
    m_servesSchedulerSettings = m_servesSchedulerSettings && read(path::schedulerSettings, reply::Kind::Configuration);
    static_cast<void>(read(path::labels, reply::Kind::Labels));
}

void Poller::readCounters()
{
    if (!m_counters.isDue(m_client.elapsed(), countersPeriod)) {
        return;
    }
    const auto counters = read(path::queueCounters, reply::Kind::Jmx).and_then([this](auto) {
        return read(path::eventCounters, reply::Kind::Jmx);
    });
    if (!counters && (counters.error().isRefusal() || counters.error().kind == Fault::Kind::NotAsked ||
                      counters.error().kind == Fault::Kind::Malformed)) {
        m_notes.add(limitation::noCounters(counters.error()));
        m_counters.next = m_client.elapsed() + settingsPeriod;
    }
}

void Poller::noteHiddenApplications()
{
    const PollStatus status = m_reader.status();
    const std::optional<Notice> hidden = limitation::hiddenApplications(status);
    m_pollsWithHidden = hidden ? m_pollsWithHidden + 1 : 0;
    // The count and the list are not of one moment, so a small difference means something only if it lasts.
    const bool plain = status.maskedApplications > 0 || status.liveApplications > (2 * status.listedApplications) + 3;
    if (hidden && (plain || m_pollsWithHidden >= 15)) {
        m_notes.add(*hidden);
    }
    if (const std::optional<Notice> scheduler = limitation::otherScheduler(status)) {
        m_notes.add(*scheduler);
    }
}

} // namespace yarnscope
