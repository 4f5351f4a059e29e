#include "tests/mock/mock_manager.h"

#include <QDateTime>
#include <QLocale>

namespace yarnscope::testing {

namespace {

constexpr const char* mockNode = "node1.test:8041";

/// Replies are written with apostrophes, which need no escapes.
MockReply jsonReply(const QString& text)
{
    return {.body = text.toUtf8().replace('\'', '"'), .headers = {{"Content-Type", "application/json"}}};
}

QString mockText(const char* text)
{
    return QString::fromUtf8(text);
}

QDateTime utcOf(Millis time)
{
    return QDateTime::fromMSecsSinceEpoch(time.count(), Qt::UTC);
}

MockReply schedulerOf(const MockCluster& cluster)
{
    const QString used =
        mockText("{'memory':%1,'vCores':%2}").arg(cluster.containers.size() * 1024).arg(cluster.containers.size());
    if (cluster.fair) {
        return jsonReply(
            mockText("{'scheduler':{'schedulerInfo':{'type':'fairScheduler','rootQueue':{'queueName':'root',"
                     "'usedResources':%1,'childQueues':{'queue':[{'type':'fairSchedulerLeafQueueInfo',"
                     "'queueName':'root.work','usedResources':%1}]}}}}}")
                .arg(used));
    }
    return jsonReply(
        mockText("{'scheduler':{'schedulerInfo':{'type':'capacityScheduler','queueName':'root','capacity':100,"
                 "'maxCapacity':100,'queues':{'queue':[{'type':'capacitySchedulerLeafQueueInfo',"
                 "'queueName':'work','capacity':100,'maxCapacity':100,'absoluteCapacity':100,"
                 "'absoluteMaxCapacity':100,'state':'RUNNING','userLimit':100,'userLimitFactor':1,"
                 "'resourcesUsed':%1}]}}}}")
            .arg(used));
}

MockReply applicationsOf(const MockCluster& cluster)
{
    return jsonReply(
        mockText("{'apps':{'app':[{'id':'%1','user':'ana','name':'job','queue':'root.work','state':'RUNNING',"
                 "'finalStatus':'UNDEFINED','startedTime':%2,'finishedTime':0,'allocatedMB':%3,"
                 "'allocatedVCores':%4,'runningContainers':%4,'numNonAMContainerPreempted':%5,"
                 "'numAMContainerPreempted':0,'preemptedResourceMB':%6,"
                 "'amContainerLogs':'http://node1.test:8042/node/containerlogs/%7/ana'}]}}")
            .arg(mockText(MockCluster::application))
            .arg(cluster.containers.at(1).count())
            .arg(cluster.containers.size() * 1024)
            .arg(cluster.containers.size())
            .arg(cluster.preempted)
            .arg(cluster.preempted * 1024)
            .arg(QString::fromUtf8(MockCluster::containerId(1))));
}

MockReply containersOf(const MockCluster& cluster)
{
    QStringList rows;
    for (const auto& [number, allocated] : cluster.containers) {
        rows +=
            mockText("{'containerId':'%1','allocatedMB':1024,'allocatedVCores':1,'assignedNodeId':'%2','priority':1,"
                     "'startedTime':%3,'finishedTime':0,'containerExitStatus':0,'containerState':'RUNNING'}")
                .arg(QString::fromUtf8(MockCluster::containerId(number)), mockText(mockNode))
                .arg(allocated.count());
    }
    return jsonReply(mockText("{'container':[%1]}").arg(rows.join(u',')));
}

MockReply restOf(const MockCluster& cluster, const QByteArray& resource, const MockRequest& request)
{
    if (resource == "info") {
        return jsonReply(mockText("{'clusterInfo':{'id':%1,'startedOn':%1,'state':'STARTED','haState':'%2',"
                                  "'resourceManagerVersion':'%3','hadoopVersion':'%3'}}")
                             .arg(cluster.started.count())
                             .arg(mockText(cluster.active ? "ACTIVE" : "STANDBY"), QString::fromUtf8(cluster.version)));
    }
    if (!cluster.active) {
        return {.status = 307, .body = "This is standby RM.", .headers = {{"Refresh", "5;url=/"}}};
    }
    if (resource == "metrics") {
        return jsonReply(mockText("{'clusterMetrics':{'appsRunning':%1,'appsPending':0,'activeNodes':1,'totalMB':65536,"
                                  "'totalVirtualCores':64}}")
                             .arg(1 + cluster.hidden));
    }
    if (resource == "nodes") {
        return jsonReply(mockText("{'nodes':{'node':[{'id':'%1','rack':'/rack1','state':'RUNNING','usedMemoryMB':0,"
                                  "'availMemoryMB':65536,'usedVirtualCores':0,'availableVirtualCores':64}]}}")
                             .arg(mockText(mockNode)));
    }
    if (resource == "apps") {
        return request.target.contains("RUNNING") ? applicationsOf(cluster) : jsonReply(mockText("{'apps':{}}"));
    }
    if (resource.endsWith("/containers")) {
        return containersOf(cluster);
    }
    return resource == "scheduler" ? schedulerOf(cluster) : MockReply{.status = 404};
}

MockReply logOf(const MockCluster& cluster, const QByteArray& name, const QByteArray& range)
{
    if (cluster.logs.empty()) {
        return {.status = 403};
    }
    if (name.isEmpty()) {
        QByteArray listing;
        for (const auto& [file, content] : cluster.logs) {
            listing += "<a href=\"/logs/" + file + "\">" + file + "&nbsp;</a>\n";
        }
        return {.body = listing};
    }
    if (!cluster.logs.contains(name)) {
        return {.status = 404};
    }
    const auto& [text, modified] = cluster.logs.at(name);
    const QList<QByteArray> bounds = range.mid(range.indexOf('=') + 1).split('-');
    const qsizetype first =
        bounds[0].isEmpty() ? std::max<qsizetype>(text.size() - bounds[1].toLongLong(), 0) : bounds[0].toLongLong();
    const qsizetype last =
        std::min<qsizetype>(bounds[0].isEmpty() ? text.size() : bounds[1].toLongLong(), text.size() - 1);
    if (first > last) {
        // As Jetty does, it announces a body that it never sends.
        return {.status = 416, .headers = {{"Content-Length", QByteArray::number(text.size() + 1)}}};
    }
    return {.status = 206,
            .body = text.mid(first, last - first + 1),
            .headers = {{"Content-Range", mockText("bytes %1-%2/%3").arg(first).arg(last).arg(text.size()).toUtf8()},
                        {"Last-Modified",
                         QLocale::c().toString(utcOf(modified), u"ddd, dd MMM yyyy HH:mm:ss 'GMT'").toUtf8()}}};
}

} // namespace

Millis MockCluster::now()
{
    return Millis(QDateTime::currentMSecsSinceEpoch());
}

QByteArray MockCluster::containerId(int number)
{
    return "container_1700000000000_0001_01_" + QByteArray::number(number).rightJustified(6, '0');
}

void MockCluster::writeLog(const QByteArray& message, Millis time)
{
    if (const auto file = logs.find(logName); file != logs.end()) {
        file->second.text += utcOf(time + logZone).toString(u"yyyy-MM-dd HH:mm:ss,zzz").toUtf8() +
                             " INFO org.apache.hadoop.yarn.server.resourcemanager.Mock: " + message + '\n';
        file->second.modified = time;
    }
}

void MockCluster::allocate(int number, Millis time)
{
    containers[number] = time;
    writeLog(containerId(number) + " Container Transitioned from NEW to ALLOCATED", time);
    writeLog("Assigned container " + containerId(number) + " of capacity <memory:1024, vCores:1> on host " + mockNode +
                 ", which has 2 containers, <memory:2048, vCores:2> used and <memory:63488, vCores:62> available after "
                 "allocation",
             time);
}

void MockCluster::preempt(int number, Millis time)
{
    containers.erase(number);
    ++preempted;
    writeLog("Non-AM container preempted, current appAttemptId=appattempt_1700000000000_0001_000001, containerId=" +
                 containerId(number) + ", resource=<memory:1024, vCores:1>",
             time);
    writeLog(containerId(number) + " Container Transitioned from RUNNING to KILLED", time);
}

void MockCluster::release(int number, Millis time)
{
    containers.erase(number);
    writeLog(containerId(number) + " Container Transitioned from RUNNING to RELEASED", time);
}

void MockCluster::restart(const std::map<int, Millis>& onTheNode)
{
    active = true;
    started = now();
    preempted = 0;
    containers = onTheNode;
    writeLog("Transitioned to active state");
    for (const auto& [number, allocated] : containers) {
        writeLog(containerId(number) + " Container Transitioned from NEW to RUNNING");
    }
}

MockReply MockCluster::answer(const MockRequest& request) const
{
    if (const std::optional<MockReply> reply = interfere ? interfere(request) : std::nullopt) {
        return *reply;
    }
    const QByteArray path = request.path().startsWith(basePath) ? request.path().mid(basePath.size()) : QByteArray();
    if (const QByteArray rest = "/ws/v1/cluster/"; path.startsWith(rest)) {
        return restOf(*this, path.mid(rest.size()), request);
    }
    if (const QByteArray folder = "/logs/"; path.startsWith(folder)) {
        return logOf(*this, path.mid(folder.size()), request.headers.value("range"));
    }
    if (path == "/conf") {
        QStringList rows;
        for (const auto& [key, value] : settings.asKeyValueRange()) {
            rows += mockText("{'key':'%1','value':'%2','isFinal':false,'resource':'yarn-site.xml'}")
                        .arg(QString::fromUtf8(key), QString::fromUtf8(value));
        }
        return jsonReply(mockText("{'properties':[%1]}").arg(rows.join(u',')));
    }
    return path == "/jmx" ? jsonReply(mockText("{'beans':[]}")) : MockReply{.status = 404};
}

void MockManager::spoil(const QByteArray& ending, const MockReply& reply)
{
    change([&](MockCluster& cluster) {
        cluster.interfere = [ending, reply](const MockRequest& request) {
            return request.path().endsWith(ending) ? std::optional(reply) : std::nullopt;
        };
    });
}

void MockManager::mend()
{
    change([](MockCluster& cluster) { cluster.interfere = {}; });
}

} // namespace yarnscope::testing
