#include "core/session/search.h"

#include "core/model/text.h"
#include "core/session/pasted_ids.h"

#include <QString>

#include <set>
#include <span>

namespace yarnscope {

namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; });
}

class MatchCollector {
public:
    explicit MatchCollector(std::string_view text) : m_wanted(QString::fromUtf8(QByteArrayView(text)))
    {
        if (isAscii(text)) {
            m_ascii = asciiLowercase(text);
        }
    }

    void addExact(Match match)
    {
        if (isNew(match)) {
            m_exact.push_back(std::move(match));
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_exact.empty() && m_partial.empty(); }

    /// Calls `describe` only if one of the names matches.
    template <class Describe>
    void offer(std::initializer_list<std::string_view> names, const Describe& describe)
    {
        std::vector<Match>* best = nullptr;
        for (const std::string_view name : names) {
            if (best != &m_exact && holdsWanted(name)) {
                best = QString::fromUtf8(QByteArrayView(name)).size() == m_wanted.size() ? &m_exact : &m_partial;
            }
        }
        if (best && best->size() <= Matches::limit) {
            if (Match match = describe(); isNew(match)) {
                best->push_back(std::move(match));
            }
        }
    }

    Matches take(const std::string& text)
    {
        Matches matches{.text = text, .found = std::move(m_exact)};
        matches.found.insert(matches.found.end(), m_partial.begin(), m_partial.end());
        matches.truncated = matches.found.size() > Matches::limit;
        matches.found.resize(std::min(matches.found.size(), Matches::limit));
        return matches;
    }

private:
    /// A long run has hundreds of thousands of names, and nearly all need no converting.
    [[nodiscard]] bool holdsWanted(std::string_view name) const
    {
        if (m_ascii.empty() || !isAscii(name)) {
            return QString::fromUtf8(QByteArrayView(name)).contains(m_wanted, Qt::CaseInsensitive);
        }
        const auto lowered = [](char letter) {
            return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        };
        return !std::ranges::search(name, m_ascii, {}, lowered).empty();
    }

    [[nodiscard]] bool isNew(const Match& match) const
    {
        return std::ranges::find(m_exact, match.subject, &Match::subject) == m_exact.end();
    }

    QString m_wanted;
    /// In lower case; empty if it is not ASCII.
    std::string m_ascii;
    std::vector<Match> m_exact;
    std::vector<Match> m_partial;
};

std::string_view hostOf(std::string_view node)
{
    return node.substr(0, node.rfind(':'));
}

std::string_view lastPartOf(std::string_view path)
{
    return path.substr(path.rfind('.') + 1);
}

Match matchOf(const QueueRecord& queue)
{
    return {.subject = queue.id, .label = queue.path};
}

Match matchOf(const NodeRecord& node)
{
    return {.subject = node.id, .label = node.name, .detail = node.rack};
}

Match matchOf(const ApplicationRecord& application, TimeRange recorded)
{
    const std::string id = toString(application.id);
    return {application.id, application.name.empty() ? id : application.name, id,
            TimeRange{application.submitted.value_or(recorded.start), application.ended.value_or(recorded.end)}};
}

/// A container that the recording lacks, as it may if it lived between two polls, gives its application.
std::optional<Match> matchOf(const PastedId& id, const Reader& reader)
{
    const TimeRange recorded = reader.recorded();
    if (const auto container = id.container ? reader.findInAnyEpoch(*id.container) : std::nullopt) {
        return Match{container->id, toString(container->id), reader.head().nodes[indexOf(container->node)].name,
                     TimeRange{container->start(), container->finished.value_or(recorded.end)}};
    }
    const Reader::Application application = reader.findApplication(id.application);
    if (!application) {
        return std::nullopt;
    }
    Match match = matchOf(*application, recorded);
    const auto attempt = std::ranges::find(application->attempts, id.attempt.value_or(0), &AttemptRecord::number);
    if (attempt != application->attempts.end()) {
        match.time = {attempt->started.value_or(match.time->start), attempt->ended.value_or(match.time->end)};
    }
    return match;
}

/// Nodes come first, since a line that names one is seldom about its queue.
void addPastedPlaces(MatchCollector& collector, const std::string& text, const ClusterState& head)
{
    const std::vector<std::string> words = findPastedWords(text);
    const std::set<std::string, std::less<>> said(words.begin(), words.end());
    const auto isSaid = [&](std::string_view name) { return said.contains(asciiLowercase(name)); };
    const auto addWhere = [&](const auto& records, const auto& isMeant) {
        for (const auto& record : records) {
            if (isMeant(record)) {
                collector.addExact(matchOf(record));
            }
        }
    };
    addWhere(head.nodes, [&](const NodeRecord& node) { return isSaid(node.name); });
    addWhere(head.nodes, [&](const NodeRecord& node) { return isSaid(hostOf(node.name)); });
    addWhere(head.queues, [&](const QueueRecord& queue) { return queue.parent && isSaid(queue.path); });
    addWhere(head.queues, [&](const QueueRecord& queue) { return queue.parent && isSaid(lastPartOf(queue.path)); });
}

} // namespace

Matches searchFor(const std::string& text, const Reader& reader)
{
    const std::string_view wanted = trimmed(text);
    if (wanted.empty()) {
        return {.text = text};
    }
    const ClusterState& head = reader.head();
    MatchCollector collector(wanted);
    const std::vector<PastedId> ids = findPastedIds(text);
    for (const PastedId& id : std::span(ids).first(std::min(ids.size(), Matches::limit))) {
        if (std::optional<Match> match = matchOf(id, reader)) {
            collector.addExact(std::move(*match));
        }
    }
    for (const QueueRecord& queue : head.queues) {
        collector.offer({queue.path, lastPartOf(queue.path)}, [&] { return matchOf(queue); });
    }
    for (const NodeRecord& node : head.nodes) {
        collector.offer({node.name, hostOf(node.name)}, [&] { return matchOf(node); });
    }
    const bool mayBeId = asciiLowercase(wanted).find_first_not_of("application_0123456789-") == std::string::npos;
    for (const ApplicationRow& application : reader.applications()) {
        collector.offer({mayBeId ? toString(application->id) : std::string(), application->name, application->user},
                        [&] { return matchOf(*application, reader.recorded()); });
    }
    // An id that the recording lacks is not answered with some other word of its line.
    if (collector.isEmpty() && ids.empty()) {
        addPastedPlaces(collector, text, head);
    }
    return collector.take(text);
}

bool namesFirstMatch(const Matches& matches)
{
    if (matches.found.empty()) {
        return false;
    }
    const Match& first = matches.found.front();
    const std::string text = asciiLowercase(matches.text);
    const bool isQueue = std::holds_alternative<QueueId>(first.subject);
    const bool isPlace = isQueue || std::holds_alternative<NodeId>(first.subject);
    const std::string name = asciiLowercase(isQueue ? lastPartOf(first.label) : hostOf(first.label));
    return matches.found.size() == 1 || !findPastedIds(text).empty() ||
           (isPlace && text.find(name) != std::string::npos);
}

} // namespace yarnscope
