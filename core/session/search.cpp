#include "core/session/search.h"

#include "core/model/text.h"

#include <QString>

namespace yarnscope {

namespace {

class MatchCollector {
public:
    explicit MatchCollector(std::string_view text) : m_wanted(QString::fromUtf8(QByteArrayView(text))) {}

    void addExact(Match match) { m_exact.push_back(std::move(match)); }

    /// Calls `describe` only if one of the names matches.
    template <class Describe>
    void offer(std::initializer_list<std::string_view> names, const Describe& describe)
    {
        std::vector<Match>* best = nullptr;
        for (const std::string_view utf8 : names) {
            const QString name = QString::fromUtf8(QByteArrayView(utf8));
            if (best != &m_exact && name.contains(m_wanted, Qt::CaseInsensitive)) {
                best = name.size() == m_wanted.size() ? &m_exact : &m_partial;
            }
        }
        if (best && best->size() <= Matches::limit) {
            best->push_back(describe());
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
    QString m_wanted;
    std::vector<Match> m_exact;
    std::vector<Match> m_partial;
};

} // namespace

Matches searchFor(const std::string& text, const Reader& reader, const TimelineReader& containers)
{
    const std::string_view wanted = trimmed(text);
    if (wanted.empty()) {
        return {.text = text};
    }
    const ClusterState& head = reader.head();
    const TimeRange recorded = reader.recorded();
    MatchCollector collector(wanted);
    const auto id = parseContainerId(asciiLowercase(wanted));
    if (const auto container = id ? containers.findContainer(*id) : std::nullopt) {
        collector.addExact({*id, toString(*id), head.nodes[indexOf(container->node)].name,
                            TimeRange{container->start(), container->finished.value_or(recorded.end)}});
    }
    for (const QueueRecord& queue : head.queues) {
        const std::string_view name = std::string_view(queue.path).substr(queue.path.rfind('.') + 1);
        collector.offer({queue.path, name}, [&] { return Match{.subject = queue.id, .label = queue.path}; });
    }
    for (const NodeRecord& node : head.nodes) {
        collector.offer({node.name},
                        [&] { return Match{.subject = node.id, .label = node.name, .detail = node.rack}; });
    }
    for (const ApplicationRow& application : reader.applications()) {
        const std::string applicationId = toString(application->id);
        collector.offer({applicationId, application->name, application->user}, [&] {
            return Match{
                application->id, application->name.empty() ? applicationId : application->name, applicationId,
                TimeRange{application->submitted.value_or(recorded.start), application->ended.value_or(recorded.end)}};
        });
    }
    return collector.take(text);
}

} // namespace yarnscope
