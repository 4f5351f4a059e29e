#include "core/cluster/log/log_tail.h"

#include <algorithm>

namespace yarnscope {

Fetched<> LogTail::follow(std::size_t manager, std::optional<Millis> from)
{
    const LogFolder folder(m_client, manager);
    const Fetched<std::vector<LogPiece>> ends = folder.currentLogs();
    for (Entry& entry : m_logs) {
        entry.wanted = false;
    }
    if (!ends) {
        return tl::unexpected(ends.error());
    }
    for (const LogPiece& end : *ends) {
        const auto same = std::ranges::find_if(m_logs, [&](Entry& entry) { return entry.log.moveTo(folder, end); });
        if (same != m_logs.end()) {
            same->wanted = true;
            continue;
        }
        FollowedLog log(folder, end, m_zone);
        if (const Fetched<> rewound = from ? log.rewindTo(*from) : Fetched<>{}; !rewound) {
            return rewound;
        }
        m_logs.push_back({.log = std::move(log)});
    }
    return {};
}

void LogTail::refresh()
{
    for (Entry& entry : m_logs) {
        entry.due = true;
    }
}

bool LogTail::hasMore() const
{
    return std::ranges::any_of(m_logs, &Entry::due);
}

Fetched<> LogTail::read(std::vector<Fact>& facts)
{
    const auto entry =
        std::ranges::min_element(m_logs, {}, [](const Entry& one) { return std::pair(!one.due, one.log.reached()); });
    Fetched<> result = entry->log.read(facts);
    entry->due = result && !entry->log.isUpToDate();
    if (!entry->due && !entry->wanted) {
        entry->log.finish(facts);
        m_logs.erase(entry);
        return {};
    }
    return result;
}

std::optional<Millis> LogTail::reached() const
{
    std::optional<Millis> least = Millis::max();
    for (const Entry& entry : m_logs) {
        least = entry.due ? std::min(least, entry.log.reached()) : least;
    }
    return least;
}

void LogTail::finish(std::vector<Fact>& facts)
{
    for (Entry& entry : m_logs) {
        entry.log.finish(facts);
    }
    m_logs.clear();
}

const FollowedLog* LogTail::latest() const
{
    const auto found = std::ranges::find(m_logs, true, &Entry::wanted);
    return found == m_logs.end() ? nullptr : &found->log;
}

} // namespace yarnscope
