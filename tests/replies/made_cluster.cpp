#include "tests/replies/made_cluster.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <set>

namespace yarnscope::testing {
namespace {

QJsonValue jsonOf(const std::string& text)
{
    return QString::fromStdString(text);
}

QJsonValue jsonOf(std::int64_t number)
{
    return static_cast<qint64>(number);
}

QJsonValue jsonOf(const QJsonValue& value)
{
    return value;
}

/// From keys and values in turn.
QJsonObject objectOf()
{
    return {};
}

template <class Value, class... Rest>
QJsonObject objectOf(std::string_view key, const Value& value, const Rest&... rest)
{
    QJsonObject object = objectOf(rest...);
    object.insert(QString::fromUtf8(key), jsonOf(value));
    return object;
}

} // namespace

ContainerId MadeCluster::containerId(int application, int number, int epoch)
{
    return {.application = {birth.count(), application}, .attempt = 1, .epoch = epoch, .number = number};
}

Told MadeCluster::poll(Millis at, Millis step)
{
    m_now = at;
    m_step = step;
    read("/info", objectOf("clusterInfo", objectOf("id", managerStart().count(), "startedOn", managerStart().count())));
    read("/scheduler", scheduler());
    read("/nodes", nodes());
    read("/apps?states=ACCEPTED,RUNNING", applications());
    for (const ApplicationId& id : reader.applicationsToLookUp()) {
        read("/apps/" + toString(id), objectOf("app", application(id)));
    }
    for (const AttemptToList& attempt : reader.containerListsToFetch()) {
        read('/' + attempt.path(), containersOf(attempt.application));
    }
    if (servesJmx) {
        read("/jmx", beans());
    }
    return {.facts = reader.finishPoll()};
}

void MadeCluster::read(const std::string& path, const QJsonObject& body)
{
    const std::string text = QJsonDocument(body).toJson(QJsonDocument::Compact).toStdString();
    if (const auto result = reader.read({.path = path, .sent = m_now, .answered = m_now}, text); !result) {
        qFatal("%s", result.error().text.english().c_str());
    }
    m_now += m_step;
}

Millis MadeCluster::managerStart() const
{
    return failover && m_now >= failover ? *failover : birth;
}

bool MadeCluster::nodesAreThere() const
{
    return managerStart() == birth || m_now >= managerStart() + registration;
}

bool MadeCluster::isListed(const MadeContainer& container) const
{
    return container.start <= m_now && m_now < container.end && nodesAreThere();
}

QJsonObject MadeCluster::application(const ApplicationId& id) const
{
    TimeRange life{Millis::max(), Millis::zero()};
    std::int64_t running = 0;
    std::int64_t held = 0;
    reply::Preempted lost{.memorySeconds = 0};
    for (const MadeContainer& container : containers) {
        if (container.id.application != id) {
            continue;
        }
        life = {std::min(life.start, container.start), std::max(life.end, container.end)};
        running += isListed(container) ? 1 : 0;
        held += isListed(container) ? container.memoryMiB : 0;
        if (container.killed && container.end <= m_now && container.end > managerStart()) {
            ++lost.containers;
            lost.memoryMiB += container.memoryMiB;
            *lost.memorySeconds += container.memoryMiB * (container.end - container.start).count() / 1000;
        }
    }
    const bool ended = life.end <= m_now;
    return objectOf("id", toString(id), "queue", std::string("a"), "state", std::string(ended ? "FINISHED" : "RUNNING"),
                    "startedTime", life.start.count(), "finishedTime", ended ? life.end.count() : 0, "allocatedMB",
                    held, "runningContainers", running, "amContainerLogs",
                    "http://one/" + toString(ContainerId{id, 1, 0, 1}), "numNonAMContainerPreempted", lost.containers,
                    "preemptedResourceMB", lost.memoryMiB, "preemptedMemorySeconds", *lost.memorySeconds);
}

QJsonObject MadeCluster::applications() const
{
    std::set<ApplicationId> live;
    for (const MadeContainer& container : containers) {
        if (container.start <= m_now && m_now < container.end) {
            live.insert(container.id.application);
        }
    }
    QJsonArray list;
    for (const ApplicationId& id : live) {
        list.append(application(id));
    }
    return objectOf("apps", list.isEmpty() ? QJsonObject() : objectOf("app", list));
}

QJsonObject MadeCluster::containersOf(const ApplicationId& id) const
{
    QJsonArray list;
    for (const MadeContainer& container : containers) {
        if (container.id.application == id && isListed(container)) {
            list.append(objectOf("containerId", toString(container.id), "allocatedMB", container.memoryMiB, "priority",
                                 std::int64_t{container.priority}, "assignedNodeId", container.node, "startedTime",
                                 container.start.count()));
        }
    }
    return list.isEmpty() ? QJsonObject() : objectOf("container", list);
}

QJsonObject MadeCluster::nodes() const
{
    std::set<std::string> names;
    QJsonArray list;
    for (const MadeContainer& container : containers) {
        if (nodesAreThere() && names.insert(container.node).second) {
            list.append(objectOf("id", container.node, "state", std::string("RUNNING"), "totalResource",
                                 objectOf("memory", std::int64_t{65536})));
        }
    }
    return objectOf("nodes", list.isEmpty() ? QJsonObject() : objectOf("node", list));
}

QJsonObject MadeCluster::scheduler() const
{
    const MadeContainer* victim = nullptr;
    for (const MadeContainer& container : containers) {
        const Millis latest = victim != nullptr ? victim->end : managerStart();
        victim = container.killed && container.end <= m_now && container.end >= latest ? &container : victim;
    }
    const QJsonObject operation = objectOf("operation", std::string("last-preemption"), "containerId",
                                           victim != nullptr ? toString(victim->id) : "N/A");
    const QJsonObject leaf = objectOf("queueName", std::string("a"), "userLimit", std::int64_t{100});
    return objectOf("scheduler", objectOf("schedulerInfo",
                                          objectOf("queueName", std::string("root"), "queues", objectOf("queue", leaf),
                                                   "health", objectOf("operationsInfo", operation))));
}

QJsonObject MadeCluster::beans() const
{
    // Hadoop refreshes them every ten seconds.
    const Millis refreshed = m_now - (m_now - managerStart()) % Millis(10'000);
    std::int64_t placed = 0;
    std::int64_t recovered = 0;
    std::int64_t killed = 0;
    for (const MadeContainer& container : containers) {
        placed += container.start >= managerStart() && container.start <= refreshed ? 1 : 0;
        recovered += container.start < managerStart() && container.end > managerStart() ? 1 : 0;
        killed += container.killed && container.end > managerStart() && container.end <= refreshed ? 1 : 0;
    }
    QJsonArray list;
    for (const std::string queue : {"q0=root", "q0=root,q1=a", "q0=root,q1=a,user=ada"}) {
        list.append(objectOf("name", "Hadoop:service=ResourceManager,name=QueueMetrics," + queue,
                             "AggregateContainersAllocated", placed + recovered, "AggregateContainersPreempted", killed,
                             "AggregateOffSwitchContainersAllocated", placed));
    }
    return objectOf("beans", list);
}

} // namespace yarnscope::testing
