#include "core/session/search.h"
#include "tests/answers/recorded_run.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

class TestPastedIds : public QObject {
    Q_OBJECT

    std::optional<testing::RecordedRun> m_run;

private slots:
    /// The second application comes after a restart, so its containers are of epoch 1.
    void initTestCase()
    {
        m_run.emplace(
            "until: 2m\nsettings: {~root: {queues: [etl, etl2], etl.capacity: 50, etl2.capacity: 50}}\n"
            "nodes: [{name: w1.example.org, memory: 32 GiB, vcores: 8}, "
            "{name: w1.example.org.uk, memory: 32 GiB, vcores: 8}]\napplications:\n"
            "  - {name: early, queue: etl, master: {failures: {after: 5s, exit-status: 1}}, stages: {duration: 1h}}\n"
            "  - {name: late, queue: etl2, at: 1m, stages: [{duration: 5s}, {duration: 1h}]}\n"
            "events: {at: 30s, restart: manager}");
    }

    void goesStraightThere_data()
    {
        QTest::addColumn<QString>("label");
        const auto add = [](const char* text, const char* label) { QTest::newRow(text) << label; };
        add("application_0_0002", "late");
        add(" \tApplication_0_0002 \r\n", "late");
        add("\u00A0application\u200B_0_0002\u00A0", "late");
        add("application\\_0\\_0002", "late");
        add("application_0_\n 0002", "late");
        add("appattempt_0_0001_000002", "early");
        add("job_0_0002", "late");
        add("attempt_0_0002_m_000003_0", "late");
        add("http://rm:8088/proxy/application_0_0002/jobs", "late");
        add("container_e01_0_0002_01_000002", "container_e01_0_0002_01_000002");
        add("container_0_0002_01_000002", "container_e01_0_0002_01_000002");
        add("container_0_0002_01_000003", "container_e01_0_0002_01_000003");
        add("container_0_0002_01_000099", "late");
        add("2024-03-01 INFO assignedContainer application attempt=appattempt_0_0001_000001 "
            "container=container_0_0001_01_000001 queue=etl host=w1.example.org:8041",
            "container_0_0001_01_000001");
        add("w1.example.org:8041 ", "w1.example.org");
        add("W1.example.org", "w1.example.org");
        add("http://w1.example.org.uk:8042/node", "w1.example.org.uk");
        add("Deactivating Node w1.example.org:8041 as it is now LOST.", "w1.example.org");
        add(" root.etl", "root.etl");
        add("etl", "root.etl");
        add("Queue root.etl2 already has 10 applications.", "root.etl2");
        add("not activating application in queue=etl, user=x", "root.etl");
    }

    void goesStraightThere()
    {
        const Matches matches = searchFor(QTest::currentDataTag(), m_run->reader());
        QVERIFY(namesFirstMatch(matches));
        QTEST(QString::fromStdString(matches.found.front().label), "label");
    }

    void anAttemptHasItsOwnTime()
    {
        const auto timeOf = [this](const char* id) { return *searchFor(id, m_run->reader()).found.at(0).time; };
        QVERIFY(timeOf("appattempt_0_0001_000002").start >= Millis(5000));
        QCOMPARE(timeOf("appattempt_0_0001_000001").end, timeOf("appattempt_0_0001_000002").start);
    }

    void aPartOrAnUnknownIdGoesNowhere()
    {
        QCOMPARE(searchFor("w1.exam", m_run->reader()).found.size(), 2U);
        for (const char* text : {"w1.exam", "application_0_0009 in root.etl", "application_99999999999999999999_1"}) {
            QVERIFY2(!namesFirstMatch(searchFor(text, m_run->reader())), text);
        }
    }
};

YARNSCOPE_TEST(TestPastedIds)

} // namespace yarnscope

#include "test_pasted_ids.moc"
