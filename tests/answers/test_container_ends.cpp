#include "core/session/rounds/printouts.h"
#include "tests/answers/recorded_run.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

/// The ends in which preemption has no part. One application has a master and one task, on one node.
class TestContainerEnds : public QObject {
    Q_OBJECT

private slots:
    void sayWhatHappenedAndWhatWasLost_data()
    {
        for (const char* column : {"master", "events", "container", "reason", "sentence"}) {
            QTest::addColumn<QString>(column);
        }
        QTest::addColumn<bool>("losesWork");
        const auto add = [](const char* name, const std::array<const char*, 5>& texts, bool losesWork) {
            QTestData& row = QTest::newRow(name);
            for (const char* text : texts) {
                row << QString::fromUtf8(text);
            }
            row << losesWork;
        };
        const char* const fails = "failures: {after: 20s, exit-status: 3}";
        const char* const loss = "{at: 30s, lose-node: only}";
        add("it finishes", {"", "", "2", "succeeded", "It finished its work at"}, false);
        add("a task's node is lost", {"", loss, "2", "node-lost", "It ended at 00:00:30, when only was lost."}, true);
        add("a master's node is lost", {"", loss, "1", "node-lost", "It was the master"}, true);
        add("a master fails", {fails, "", "1", "failed", "with exit status 3"}, true);
        add("its master fails", {fails, "", "2", "attempt-ended", "because its application's attempt failed"}, true);
        add("its application is killed",
            {"", "{at: 30s, kill: job}", "2", "attempt-ended", "because its application was killed"}, true);
        add("a restart before it is fetched",
            {"", "{at: RESTART, restart: manager}", "2", "manager-restarted", "when the ResourceManager restarted"},
            false);
        add("it outlives a restart", {"", "{at: 30s, restart: manager}", "2", "succeeded", "It finished"}, false);
    }

    void sayWhatHappenedAndWhatWasLost()
    {
        QFETCH(const QString, master);
        QFETCH(QString, events);
        QFETCH(const QString, container);
        QFETCH(const QString, sentence);
        const auto endWith = [&](const QString& happenings) {
            testing::RecordedRun run(
                QStringLiteral("until: 3m\nnodes: {name: only, memory: 8 GiB, vcores: 8}\nevents: [%1]\n"
                               "applications: {name: job, master: {%2}, stages: {duration: 1m}}")
                    .arg(happenings, master)
                    .toStdString());
            return explainContainerEnd(run.rewind(), "Lost container_0_0001_01_00000" + container.toStdString() + '.')
                .value();
        };
        const auto jsonOf = [](const Printout& end) {
            return QJsonDocument::fromJson(QByteArray::fromStdString(end.json)).array().at(0);
        };
        if (events.contains(u"RESTART")) {
            const int allocated = jsonOf(endWith({}))[u"allocated_ms"].toInt();
            events.replace(u"RESTART"_qs, QStringLiteral("%1ms").arg(allocated + 1));
        }
        const Printout end = endWith(events);
        const QJsonValue json = jsonOf(end);
        QVERIFY2(end.text.contains(sentence), qPrintable(end.text));
        QTEST(json[u"reason"].toString(), "reason");
        QTEST(end.text.contains(u"The work lost is"), "losesWork");
        QTEST(json[u"lost_ms"].toInt(-1) == json[u"finished_ms"].toInt() - json[u"allocated_ms"].toInt(), "losesWork");
        QVERIFY(json[u"round"].isNull());
    }
};

YARNSCOPE_TEST(TestContainerEnds)

} // namespace yarnscope

#include "test_container_ends.moc"
