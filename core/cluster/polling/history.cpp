#include "core/cluster/polling/history.h"

#include "core/cluster/polling/limitations.h"
#include "core/model/overloaded.h"

#include <set>

namespace yarnscope {

namespace {

constexpr std::size_t timelinePageSize = 1000;
constexpr std::size_t mostTimelineEntities = 200'000;

/// The earliest time at which an application that lived at `from` or later was submitted.
Millis earliestSubmission(const std::vector<Fact>& facts, Millis from)
{
    Millis earliest = from;
    for (const Fact& fact : facts) {
        if (std::holds_alternative<fact::Application>(fact.content)) {
            earliest = std::min(earliest, fact.time.value_or(from));
        }
    }
    return earliest;
}

/// Pages through the lists of a Timeline server.
class TimelinePager {
public:
    TimelinePager(ClusterClient& client, PollReader& reader) : m_client(client), m_reader(reader) {}

    /// Newest first, so that the limit loses the oldest.
    Fetched<> readVersion1(Millis from)
    {
        const auto read = [&](const std::string& type) {
            return readList("/ws/v1/timeline/" + type + "?windowStart=" + std::to_string(from.count()), "fromId");
        };
        return read("YARN_APPLICATION").and_then([&] { return read("YARN_APPLICATION_ATTEMPT"); }).and_then([&] {
            return read("YARN_CONTAINER");
        });
    }

    /// It has no list of all applications, so those that the ResourceManager remembers are asked for.
    Fetched<> readVersion2(const std::set<ApplicationId, std::greater<>>& applications)
    {
        Fetched<> result;
        for (auto id = applications.begin(); id != applications.end() && !m_cutShort; ++id) {
            result =
                readList("/ws/v2/timeline/apps/" + toString(*id) + "/entities/YARN_CONTAINER?fields=ALL", "fromid");
            if (!result && result.error().status != 404) {
                return result;
            }
        }
        return m_containers > 0 ? Fetched<>{} : result;
    }

    [[nodiscard]] std::size_t containers() const { return m_containers; }
    [[nodiscard]] bool wasCutShort() const { return m_cutShort; }

private:
    Fetched<> readList(const std::string& list, const char* cursorName)
    {
        const std::string first = list + "&limit=" + std::to_string(timelinePageSize);
        for (std::string cursor; !m_cutShort;) {
            const std::string path = cursor.empty()
                                         ? first
                                         : first + '&' + cursorName + '=' +
                                               QByteArray::fromStdString(cursor).toPercentEncoding().toStdString();
            const Fetched<Answer> answer = fetchAnswer(m_client, 0, path, reply::Kind::Timeline);
            if (!answer) {
                return tl::unexpected(answer.error());
            }
            m_reader.read(answer->asking, answer->reply);
            const reply::TimelinePage& page = answer->reply.page;
            m_containers += answer->reply.containers.size();
            m_entities += page.entities;
            m_cutShort = m_entities >= mostTimelineEntities;
            if (page.entities < timelinePageSize || std::exchange(cursor, page.lastId) == page.lastId) {
                break;
            }
        }
        return {};
    }

    ClusterClient& m_client;
    PollReader& m_reader;
    std::size_t m_entities = 0;
    std::size_t m_containers = 0;
    bool m_cutShort = false;
};

/// `known` is what the ResourceManager has told of applications.
std::vector<Fact> readTimeline(ClusterClient& client, Millis from, const std::vector<Fact>& known, WatchNotes& notes)
{
    const Millis now = client.now();
    PollReader reader;
    TimelinePager pager(client, reader);
    // The server selects by start, so work that was under way at `from` needs an earlier window.
    Fetched<> read =
        pager.readVersion1(std::max(earliestSubmission(known, from), from - std::chrono::days(1)) - Millis(1));
    if (!read && read.error().status == 404) {
        std::set<ApplicationId, std::greater<>> applications;
        for (const Fact& fact : known) {
            if (const auto* application = std::get_if<fact::Application>(&fact.content)) {
                applications.insert(application->id);
            }
        }
        read = pager.readVersion2(applications);
    }
    std::vector<Fact> facts = reader.finishPoll();
    if (!read) {
        notes.add(limitation::noTimeline(read.error()));
    } else if (pager.wasCutShort()) {
        notes.add({.text = phrase("Cluster", "Only the latest %L1 entities of the Timeline server were read.")
                               .arg(mostTimelineEntities)});
    } else if (pager.containers() == 0) {
        notes.add({.text = phrase("Cluster", "The Timeline server has no containers. Turn on "
                                             "yarn.rm.system-metrics-publisher.emit-container-events.")});
    } else {
        const Millis start = std::max(from, earliestSubmission(facts, earliestSubmission(known, now)));
        facts.push_back({.time = start, .witness = Witness::Timeline, .content = fact::Coverage{true}});
        facts.push_back({.time = now, .witness = Witness::Timeline, .content = fact::Coverage{false}});
    }
    return facts;
}

void dropWhatEndedBefore(std::vector<Fact>& facts, Millis from)
{
    std::set<ApplicationId> applications;
    std::set<ContainerId> containers;
    for (const Fact& fact : facts) {
        const auto* application = std::get_if<fact::Application>(&fact.content);
        const auto* container = std::get_if<fact::Container>(&fact.content);
        if (fact.time.value_or(from) >= from) {
            continue;
        }
        if (application && application->milestone == Milestone::Ended) {
            applications.insert(application->id);
        } else if (container && container->milestone == Milestone::Ended) {
            containers.insert(container->id);
        }
    }
    const Overloaded isOver{[&](const fact::Application& one) { return applications.contains(one.id); },
                            [&](const fact::Attempt& one) { return applications.contains(one.application); },
                            [&](const fact::Container& one) {
                                return containers.contains(one.id) || applications.contains(one.id.application);
                            },
                            [](const auto&) { return false; }};
    std::erase_if(facts, [&](const Fact& fact) { return std::visit(isOver, fact.content); });
}

} // namespace

std::vector<Fact> readHistory(ClusterClient& client, std::size_t manager, Millis from, const std::vector<Fact>& live,
                              WatchNotes& notes)
{
    PollReader reader;
    const Fetched<Answer> finished = fetchAnswer(
        client, manager,
        "/ws/v1/cluster/apps?states=FINISHED,FAILED,KILLED&finishedTimeBegin=" + std::to_string(from.count()),
        reply::Kind::Applications);
    if (finished) {
        reader.read(finished->asking, finished->reply);
    } else {
        notes.add({.origin = finished.error().notice.origin,
                   .text = phrase("Cluster", "Finished applications cannot be read. %1")
                               .arg(limitation::quoted(finished.error().notice.text))});
    }
    std::vector<Fact> facts = reader.finishPoll();
    if (client.connection().timeline) {
        std::vector<Fact> known = facts;
        known.insert(known.end(), live.begin(), live.end());
        std::ranges::move(readTimeline(client, from, known, notes), std::back_inserter(facts));
    }
    dropWhatEndedBefore(facts, from);
    return facts;
}

std::vector<Fact> layoutIn(const std::vector<Fact>& firstPoll)
{
    const Overloaded lasts{[](fact::Node& node) {
                               return !node.removed && node.health.value_or(NodeHealth::Healthy) == NodeHealth::Healthy;
                           },
                           [](fact::QueueShare& share) {
                               share.masterUsed.reset();
                               return true;
                           },
                           []<class Content>(Content&) {
                               return std::is_same_v<Content, fact::Manager> ||
                                      std::is_same_v<Content, fact::Settings> ||
                                      std::is_same_v<Content, fact::Partition> ||
                                      std::is_same_v<Content, fact::Label> || std::is_same_v<Content, fact::Queue>;
                           }};
    std::vector<Fact> layout;
    for (Fact fact : firstPoll) {
        if (std::visit(lasts, fact.content)) {
            layout.push_back(std::move(fact));
        }
    }
    return layout;
}

} // namespace yarnscope
