#include "tests/recording/stories.h"

#include <random>

namespace yarnscope::testing {

Story emptyCluster(Millis at)
{
    const Properties properties{{"yarn.resource-types", {.value = "gpu", .origin = {"site.xml", 7, 3}}}};
    return {
        {at, event::Configured{std::make_shared<const Properties>(properties), {{"memory", "vcores", "gpu"}}}},
        {at, event::QueueAdded{rootQueue, "root"}},
        {at, event::QueueAdded{queueA, "root.a", rootQueue}},
        {at, event::QueueAdded{queueX, "root.a.x", queueA}},
        {at, event::QueueAdded{queueY, "root.a.y", queueA}},
        {at, event::QueueAdded{queueB, "root.b", rootQueue}},
        {at, event::PartitionAdded{PartitionId{1}, "gpu"}},
        {at, event::NodeAdded{NodeId{0}, "n0", "/r0", Resource::of(8192, 8)}},
        {at, event::NodeAdded{NodeId{1}, "n1", "/r1", {{8192, 8, 2}}, PartitionId{1}}},
    };
}

event::Placement placementOf(std::int64_t number, NodeId node)
{
    return {.container = containerNumber(number),
            .node = node,
            .queue = queueX,
            .partition = static_cast<PartitionId>(node),
            .size = Resource::of(1024, 1),
            .priority = 1};
}

Story fiveFates()
{
    Story story = emptyCluster();
    const auto at = [&](int seconds, Event event) {
        story.emplace_back(std::chrono::seconds(seconds), std::move(event));
    };
    const RoundTable table{{.queue = queueA, .ideal = Resource::of(1024, 1), .target = Resource::of(3072, 3)},
                           {.queue = queueX, .ideal = Resource::of(1024, 1), .target = Resource::of(3072, 3)}};
    const event::RoundPlanned round{std::make_shared<const RoundTable>(table)};
    event::Placement withGpu = placementOf(5, NodeId{1});
    withGpu.size[2] = 1;

    at(1, event::Accepted{firstApplication, queueX, 0, "ana", "report"});
    at(1, event::AttemptStarted{firstApplication, 1});
    at(1, event::Activated{firstApplication, 1});
    at(1, event::Rejected{{0, 2}, Refusal::UnknownQueue, "nowhere", "ben"});
    at(2, event::Allocated{placementOf(1)});
    at(2, event::Acquired{containerNumber(1), true});
    at(2, event::QueueSampled{.queue = queueX, .guaranteed = Resource::of(2048, 2), .maximum = Resource::of(8192, 8)});
    at(3, event::Allocated{placementOf(2), Locality::Node});
    at(3, event::Allocated{placementOf(3), Locality::Rack});
    at(3, event::Reserved{placementOf(4)});
    at(3, event::Allocated{withGpu});
    at(3, event::DemandSampled{firstApplication, defaultPartition, Resource::of(1024, 1), 1});
    at(4, event::Acquired{containerNumber(2)});
    at(5, event::Running{containerNumber(2)});
    at(6, event::Allocated{placementOf(4), Locality::OffSwitch, true});
    at(6, event::DemandSampled{firstApplication});
    at(7, round);
    at(10, round);
    for (const int number : {2, 3, 4}) {
        at(10, event::Warned{containerNumber(number)});
    }
    at(12, event::Completed{containerNumber(3), exit_status::aborted, EndCause::Released});
    at(13, round);
    at(13, event::Spared{containerNumber(4)});
    at(13, event::Completed{containerNumber(2), exit_status::preempted, EndCause::Preempted});
    at(14, event::Completed{containerNumber(5), exit_status::aborted, EndCause::NodeLost});
    at(14, event::NodeRemoved{NodeId{1}});
    at(15, event::Completed{containerNumber(4), 1});
    return story;
}

namespace {

class RandomCluster {
public:
    RandomCluster(unsigned seed, Millis start) : m_random(seed), m_now(start), m_story(emptyCluster(start)) {}

    Story tell()
    {
        for (int turn = 0; turn < 1500; ++turn) {
            m_now += Millis(below(40) == 0 ? below(600'000) : below(3) * below(900));
            if (m_applications.size() < 3) {
                submit();
            } else if (m_live.empty() || below(3) == 0) {
                place();
            } else if (below(60) == 0) {
                finishApplication();
            } else {
                change(m_live.begin() + below(std::ssize(m_live)));
            }
        }
        return std::move(m_story);
    }

private:
    struct Live {
        event::Placement placement;
        bool reservation = false;
    };

    std::int64_t below(std::int64_t limit) { return static_cast<std::int64_t>(m_random() % limit); }
    void add(Event event) { m_story.emplace_back(m_now, std::move(event)); }

    void submit()
    {
        const QueueId queue = std::array{queueX, queueY, queueB}[below(3)];
        const ApplicationId id{1'700'000'000'000, ++m_applicationCount};
        m_applications.push_back({.application = id, .queue = queue, .user = below(2) ? "ana" : "ben"});
        add(m_applications.back());
        add(event::AttemptStarted{id, 1});
    }

    void finishApplication()
    {
        const ApplicationId id = m_applications.front().application;
        m_applications.erase(m_applications.begin());
        // Its containers outlive it, as they may in a log.
        add(event::AttemptEnded{id, 1, Outcome::Killed});
        add(event::ApplicationEnded{id, Outcome::Killed});
    }

    void place()
    {
        const event::Accepted& owner = m_applications[below(std::ssize(m_applications))];
        event::Placement placement = placementOf(++m_containerCount, static_cast<NodeId>(below(2)));
        placement.container.application = owner.application;
        placement.queue = owner.queue;
        placement.size = Resource::of(512 * (1 + below(8)), 1);
        m_live.push_back({placement, below(5) == 0});
        add(m_live.back().reservation ? Event(event::Reserved{placement}) : event::Allocated{placement});
        add(event::DemandSampled{owner.application, defaultPartition, Resource::of(1024 * below(9), 1), 1});
    }

    void change(std::vector<Live>::iterator live)
    {
        const ContainerId id = live->placement.container;
        const std::int64_t choice = below(10);
        if (live->reservation && choice < 6) {
            live->reservation = false;
            add(event::Allocated{live->placement, Locality::Node, true});
        } else if (live->reservation) {
            add(event::Unreserved{id});
            m_live.erase(live);
        } else if (choice < 5) {
            add(std::array<Event, 5>{event::Acquired{id}, event::Running{id}, event::Warned{id}, event::Warned{id},
                                     event::Spared{id}}[choice]);
        } else {
            add(event::Completed{id, choice == 5 ? exit_status::preempted : 0});
            m_live.erase(live);
        }
    }

    std::mt19937 m_random;
    Millis m_now;
    Story m_story;
    std::vector<event::Accepted> m_applications;
    std::vector<Live> m_live;
    int m_applicationCount = 0;
    int m_containerCount = 0;
};

} // namespace

Story randomStory(unsigned seed, Millis start)
{
    return RandomCluster(seed, start).tell();
}

std::int64_t marksOf(const ContainerRecord& container, TimeRange range)
{
    const auto count = [&](const std::optional<Millis>& time) { return time && range.contains(*time) ? 1 : 0; };
    std::int64_t marks = container.wasPreempted() ? count(container.finished) : 0;
    for (const Warning& warning : container.warnings) {
        marks += count(warning.warned) + count(warning.spared);
    }
    return marks;
}

std::unique_ptr<Recorder> startRecording(const std::string& path, std::size_t segmentEvents)
{
    return Recorder::create(path,
                            {.info = {.title = "Story", .seed = UINT64_MAX, .arguments = {{"file", "story.yaml"}}},
                             .sources = {{"story.yaml", "title: Story\n"}},
                             .segmentEvents = segmentEvents})
        .value();
}

void record(const Story& story, const std::string& path)
{
    const auto recorder = startRecording(path);
    for (const auto& [at, event] : story) {
        recorder->accept(at, event);
    }
    recorder->finish(story.back().first).or_else([](const Error& error) {
        throw std::runtime_error(error.text.english());
    });
}

} // namespace yarnscope::testing
