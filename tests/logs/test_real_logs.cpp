#include "core/formats/text_file.h"
#include "tests/logs/log_fixture.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <cmath>
#include <map>
#include <set>

namespace yarnscope {

using namespace testing;

/// Logs of real ResourceManagers, beside what their emulated nodes and masters saw.
class TestRealLogs : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (sharedFolder().isEmpty()) {
            QSKIP("This needs the folder ../shared.");
        }
    }

    void containersAndKillsEqualTheTruth_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char* name : {"3.3.6/preemption", "3.4.1/preemption", "3.4.1/preemption-debug", "3.4.1/stuck",
                                 "3.4.1/busy", "3.4.1/failover", "3.5.0/preemption"}) {
            QTest::newRow(name) << sharedFolder() + QStringLiteral("/hadoop/captures/") + QLatin1String(name);
        }
    }

    void containersAndKillsEqualTheTruth()
    {
        QFETCH(QString, folder);
        const ReadLog log = readLogFiles({folder.toStdString() + "/logs"});
        QCOMPARE(log.error, "");
        QVERIFY(log.report.skipped.empty());
        QCOMPARE(log.report.zone->name, "UTC");

        std::map<std::string, fact::Container> allocated;
        for (const fact::Container& each : log.containers(Milestone::Allocated)) {
            fact::Container& merged = allocated[toString(each.id)];
            merged.node = each.node.empty() ? merged.node : each.node;
            merged.size = each.size ? each.size : merged.size;
            merged.locality = each.locality ? each.locality : merged.locality;
        }
        std::set<std::string> killed;
        for (const fact::Container& each : log.containers(Milestone::Ended)) {
            if (each.cause == EndCause::Preempted) {
                killed.insert(toString(each.id));
            }
        }
        // Given back before a failover, then recovered from its node and killed: the truth has only its first end.
        killed.erase("container_1798202465060_0001_01_000031");

        const QDir truth(folder + QStringLiteral("/truth"));
        const QString file = truth.filePath(truth.entryList({QStringLiteral("containers.jsonl*")}).value(0));
        const QByteArrayList lines = QByteArray::fromStdString(*readTextFile(file.toStdString())).trimmed().split('\n');
        std::set<std::string> trulyKilled;
        for (const QByteArray& line : lines) {
            const QJsonObject row = QJsonDocument::fromJson(line).object();
            const std::string id = row[u"container"].toString().toStdString();
            QVERIFY2(allocated.contains(id), id.c_str());
            QCOMPARE(allocated[id].node, row[u"node"].toString().toStdString());
            QCOMPARE(allocated[id].size->memoryMiB, row[u"memoryMb"].toInteger());
            QVERIFY2(allocated[id].locality, id.c_str());
            if (row[u"exitStatus"].toInt() == exit_status::preempted) {
                trulyKilled.insert(id);
            }
        }
        QCOMPARE(std::ssize(allocated), lines.size());
        QCOMPARE(killed, trulyKilled);

        // Sizes and nodes of reservations are worked out from the lines around them.
        for (const fact::Container& each : log.all<fact::Container>()) {
            const auto filled = allocated.find(toString(each.id));
            if (filled != allocated.end() &&
                (each.milestone == Milestone::Reserved || each.milestone == Milestone::Unreserved)) {
                QVERIFY2(!each.size || each.size == filled->second.size, filled->first.c_str());
                QVERIFY2(each.node.empty() || each.node == filled->second.node, filled->first.c_str());
            }
        }
    }

    void theSearchOutputOf2015GivesItsRounds()
    {
        const ReadLog log = readLogFiles({sharedFolder().toStdString() + "/seeds/preemption-log-editor-search.txt"});
        QCOMPARE(log.error, "");
        const auto rounds = log.all<fact::Round>();
        QCOMPARE(rounds.size(), 207U);
        int unset = 0;
        for (const fact::Round& round : rounds) {
            QCOMPARE(round.rows.size(), 4U);
            for (const fact::RoundQueue& row : round.rows) {
                QVERIFY(!row.used && !row.ideal);
                unset += std::isnan(row.weight.at(0)) ? 1 : 0;
            }
        }
        QCOMPARE(unset, 715);
        QCOMPARE(log.report.zone->name, "UTC+05:30");
        QVERIFY(log.report.skipped.empty());
        for (const char* part :
             {"828 rows were grouped into 207 rounds", "would be 213", "amounts are missing", "NaN"}) {
            QVERIFY2(log.notes().contains(QLatin1String(part)), part);
        }
    }
};

YARNSCOPE_TEST(TestRealLogs)

} // namespace yarnscope

#include "test_real_logs.moc"
