#include "core/formats/text_file.h"
#include "core/model/text.h"
#include "tests/replies/made_cluster.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QTest>

#include <set>

namespace yarnscope::testing {

using namespace std::chrono_literals;

class TestPolling : public QObject {
    Q_OBJECT

    static constexpr Millis zero = MadeCluster::birth;

    static ContainerId id(int number, int epoch = 0) { return MadeCluster::containerId(1, number, epoch); }

    static Told pollEvery(MadeCluster& cluster, Millis interval, TimeRange range)
    {
        Told all;
        for (Millis at = range.start; at <= range.end; at += interval) {
            std::ranges::move(cluster.poll(at).facts, std::back_inserter(all.facts));
        }
        return all;
    }

    static std::set<ContainerId> victims(const Told& told)
    {
        std::set<ContainerId> ids;
        for (const fact::Container& ended : told.all<fact::Container>(Milestone::Ended)) {
            if (ended.cause == EndCause::Preempted) {
                ids.insert(ended.id);
            }
        }
        return ids;
    }

    static std::vector<MadeContainer> readTruth(const QString& file)
    {
        std::vector<MadeContainer> containers;
        for (const std::string& line : splitList(readTextFile(file.toStdString()).value(), '\n')) {
            const QJsonObject row = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
            containers.push_back({.id = parseContainerId(row[u"container"].toString().toStdString()).value(),
                                  .start = Millis(row[u"allocatedAt"].toInteger()),
                                  .end = Millis(row[u"finishedAt"].toInteger(Millis::max().count())),
                                  .killed = row[u"exitStatus"].toInt() == exit_status::preempted,
                                  .memoryMiB = row[u"memoryMb"].toInteger(),
                                  .priority = row[u"priority"].toInt()});
        }
        return containers;
    }

private slots:
    void tellsOnlyWhatChanged()
    {
        MadeCluster cluster;
        cluster.servesJmx = false;
        cluster.containers = {{id(1), zero + 1s}, {id(2), zero + 2s, zero + 13s}};
        const auto allocated = cluster.poll(zero + 10s).all<fact::Container>(Milestone::Allocated);
        QCOMPARE(allocated.size(), 2);
        QVERIFY(allocated[0].master && !allocated[1].master);
        QVERIFY(allocated[1].time == zero + 2s && !allocated[1].after);
        QCOMPARE(cluster.poll(zero + 12s).facts.size(), 0);

        const auto ended = cluster.poll(zero + 14s).all<fact::Container>();
        QCOMPARE(ended.size(), 1);
        QVERIFY(ended[0].id == id(2) && ended[0].milestone == Milestone::Ended);
        QVERIFY(ended[0].after == zero + 12040ms && ended[0].time == zero + 14040ms);
        QVERIFY(!ended[0].cause && !ended[0].exitStatus);
    }

    void looksUpAnApplicationThatLeft()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s, zero + 11s}};
        cluster.poll(zero + 10s);
        const Told told = cluster.poll(zero + 12s);
        const auto ended = told.all<fact::Application>(Milestone::Ended);
        QCOMPARE(ended.size(), 1);
        QVERIFY(ended[0].time == zero + 11s && ended[0].outcome == Outcome::Finished);
        QVERIFY(told.all<fact::Container>(Milestone::Ended).at(0).time == zero + 11s);
        QVERIFY(cluster.reader.applicationsToLookUp().empty());
    }

    void aFilteredListEndsNothing()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s}};
        cluster.poll(zero + 10s);
        for (const char* path : {"/apps?states=FINISHED", "/apps?queue=b", "/apps?states=ACCEPTED,RUNNING&limit=1"}) {
            QVERIFY(cluster.reader.read({path, zero + 11s, zero + 11s}, "{\"apps\":null}"));
        }
        QCOMPARE(cluster.reader.finishPoll().size(), 0);

        QVERIFY(cluster.reader.read({"/apps?states=ACCEPTED,RUNNING", zero + 12s, zero + 12s}, "{\"apps\":null}"));
        const auto ended = Told{.facts = cluster.reader.finishPoll()}.all<fact::Application>(Milestone::Ended);
        QCOMPARE(ended.size(), 1);
        QVERIFY(!ended[0].outcome);
    }

    void aCutReplyChangesNothing()
    {
        MadeCluster cluster;
        cluster.servesJmx = false;
        cluster.containers = {{id(1), zero + 1s}};
        cluster.poll(zero + 10s);
        QVERIFY(!cluster.reader.read({"/apps?states=ACCEPTED,RUNNING", zero + 11s, zero + 11s}, "{\"apps\":{"));
        QCOMPARE(cluster.poll(zero + 12s).facts.size(), 0);
    }

    void findsTheVictimsAmongThoseThatLeft()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s},
                              {id(2), zero + 2s, zero + 61s, true},
                              {id(3), zero + 40s, zero + 61s, false},
                              {id(4), zero + 41s, zero + 61s, false, 4096},
                              {id(5), zero + 42s, zero + 61s, true}};
        const Told told = pollEvery(cluster, 2s, {zero + 50s, zero + 80s});
        QVERIFY(victims(told) == std::set({id(2), id(5)}));
        for (const fact::Container& ended : told.all<fact::Container>(Milestone::Ended)) {
            QCOMPARE(ended.causeInferred, ended.cause && ended.id == id(2));
        }
        QCOMPARE(told.counted().killed, 2);
    }

    void findsAKillBetweenTheCountersAndTheList()
    {
        MadeCluster cluster;
        cluster.containers = {
            {id(1), zero + 1s}, {id(2), zero + 2s, zero + 22035ms, true}, {id(3), zero + 2s, zero + 22035ms, true}};
        const Told told = pollEvery(cluster, 2s, {zero + 20s, zero + 26s});
        QVERIFY(victims(told) == std::set({id(2), id(3)}));
        QCOMPARE(told.all<fact::Container>(Milestone::Ended).size(), 2);
    }

    void killsBeforeTheFirstPollAreNoSpike()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s}, {id(2), zero + 2s, zero + 5s, true}};
        const fact::Counted counted = pollEvery(cluster, 2s, {zero + 20s, zero + 40s}).counted();
        QCOMPARE(counted.allocated + counted.killed, 0);
    }

    void countsEachContainerOnce_data()
    {
        QTest::addColumn<bool>("jmx");
        QTest::addColumn<int>("allocated");
        QTest::newRow("JMX counts the one that no list had") << true << 3;
        QTest::newRow("the lists alone") << false << 2;
    }

    void countsEachContainerOnce()
    {
        QFETCH(bool, jmx);
        QFETCH(int, allocated);
        MadeCluster cluster;
        cluster.servesJmx = jmx;
        cluster.containers = {
            {id(1), zero + 1s}, {id(2), zero + 21s}, {id(3), zero + 23s, zero + 23500ms}, {id(4), zero + 25s}};
        const Told told = pollEvery(cluster, 2s, {zero + 20s, zero + 50s});
        QCOMPARE(told.counted().allocated, allocated);
        QCOMPARE(told.counted().offSwitch, jmx ? 3 : 0);
        QCOMPARE(told.all<fact::Counted>().at(0).queue, "root.a");
    }

    void aGapIsNoSpike()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s}, {id(2), zero + 2s, zero + 50s, true}, {id(3), zero + 51s}};
        cluster.poll(zero + 20s);
        cluster.reader.markGap();
        const Told told = cluster.poll(zero + 100s);
        QCOMPARE(told.counted().allocated, 0);
        QCOMPARE(told.counted().killed, 1);
        QCOMPARE(told.all<fact::Container>(Milestone::Allocated).size(), 1);
    }

    void followsAFailover()
    {
        MadeCluster cluster;
        cluster.failover = zero + 31s;
        cluster.registration = 4s;
        cluster.containers = {{id(1), zero + 1s},
                              {id(2), zero + 2s, zero + 45s, true},
                              {id(3), zero + 2s, zero + 25s, true},
                              {id(4), zero + 2s, zero + 33s},
                              {id(2, 1), zero + 47s}};
        const Told told = pollEvery(cluster, 2s, {zero + 20s, zero + 70s});
        QCOMPARE(told.all<fact::ManagerStarted>().size(), 1);
        QVERIFY(told.all<fact::ManagerStarted>()[0].time == cluster.failover);
        QVERIFY(std::ranges::none_of(told.all<fact::Node>(), &fact::Node::removed));
        QCOMPARE(told.all<fact::Container>(Milestone::Allocated).size(), 5);
        QCOMPARE(told.all<fact::Container>(Milestone::Recovered).size(), 2);
        std::map<ContainerId, Millis> ends;
        for (const auto& ended : told.all<fact::Container>(Milestone::Ended)) {
            ends[ended.id] = std::chrono::floor<std::chrono::seconds>(*ended.time - zero);
        }
        QVERIFY(ends == (std::map<ContainerId, Millis>{{id(2), 46s}, {id(3), 26s}, {id(4), 36s}}));
        QVERIFY(victims(told) == std::set({id(2), id(3)}));
        QCOMPARE(told.counted().allocated, 1);
        QCOMPARE(told.counted().killed, 2);
    }

    void aReusedNumberIsAnotherContainer()
    {
        MadeCluster cluster;
        cluster.containers = {{id(1), zero + 1s},
                              {id(2), zero + 2s, zero + 11s},
                              {.id = id(2), .start = zero + 11500ms, .node = "two:1"}};
        cluster.poll(zero + 10s);
        const auto told = cluster.poll(zero + 12s).all<fact::Container>();
        QCOMPARE(told.size(), 2);
        QVERIFY(told[0].milestone == Milestone::Ended && told[0].node == "one:1");
        QVERIFY(told[1].milestone == Milestone::Allocated && told[1].node == "two:1" && told[0].time < told[1].time);
    }

    void plansChangedApplicationsFirstAndSkipsMaskedOnes()
    {
        PollReader reader;
        const auto list = [&](int heldBySecond) {
            const QByteArray one = "{'id':'application_1_%1','state':'RUNNING','startedTime':5,'allocatedMB':%2,"
                                   "'runningContainers':%2,'amContainerLogs':'http://n/container_1_%1_03_000001/u'},";
            const QString text = QString::fromLatin1(one);
            const QByteArray body = "{'apps':{'app':[" +
                                    (text.arg(1).arg(1) + text.arg(2).arg(heldBySecond)).toLatin1() +
                                    "{'id':'application_1_3','state':'RUNNING','allocatedMB':0}]}}";
            QVERIFY(reader.read({"/apps", zero, zero}, withQuotes(body).toStdString()));
        };
        list(1);
        QCOMPARE(reader.containerListsToFetch().at(0).path(),
                 "apps/application_1_0001/appattempts/appattempt_1_0001_000003/containers");
        for (const AttemptToList& attempt : reader.containerListsToFetch()) {
            QVERIFY(reader.read({attempt.path(), zero, zero}, "{}"));
        }
        QVERIFY(reader.containerListsToFetch().empty());
        std::ignore = reader.finishPoll();
        list(2);
        QVERIFY(reader.containerListsToFetch() == std::vector<AttemptToList>({{{1, 2}, 3}, {{1, 1}, 3}}));
        QCOMPARE(reader.status().listedApplications, 3);
        QCOMPARE(reader.status().maskedApplications, 1);
    }

    /// Polls the recorded lives of real containers at several phases. The count is exact; the names are a best guess.
    void findsTheKillsOfTheCaptures()
    {
        std::size_t kills = 0;
        std::size_t found = 0;
        for (const QString& file :
             sharedFiles(QStringLiteral("hadoop/captures"), {QStringLiteral("containers.jsonl")})) {
            for (Millis phase = 0s; phase < 2s && file.contains(u"preemption/truth"); phase += 700ms) {
                MadeCluster cluster;
                cluster.containers = readTruth(file);
                const Millis start = std::ranges::min(cluster.containers, {}, &MadeContainer::start).start + phase;
                const Told told = pollEvery(cluster, 2s, {start, start + 70s});
                const std::set<ContainerId> named = victims(told);
                const auto killed = std::ranges::count(cluster.containers, true, &MadeContainer::killed);
                QCOMPARE(told.counted().killed, killed);
                QCOMPARE(std::ssize(named), killed);
                kills += named.size();
                found += std::ranges::count_if(
                    cluster.containers, [&](const MadeContainer& one) { return one.killed && named.contains(one.id); });
            }
        }
        if (kills == 0) {
            QSKIP("../shared/hadoop/captures is not there.");
        }
        qInfo("%zu of %zu victims named rightly", found, kills);
        QVERIFY(found * 10 >= kills * 9);
    }
};

YARNSCOPE_TEST(TestPolling)

} // namespace yarnscope::testing

#include "test_polling.moc"
