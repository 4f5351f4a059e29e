#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace yarnscope {

/// Other people's files, which are not part of the project: each opens, or is refused with its name and the cause.
class TestSampleSweep : public QObject {
    Q_OBJECT

private slots:
    void everySampleOpensOrIsRefusedWithItsCause_data()
    {
        const QDir samples(QStringLiteral(YARNSCOPE_TESTS_DIR "/../../shared/samples"));
        if (!samples.exists()) {
            QSKIP("../shared/samples is not there.");
        }
        // The malformed and the foreign. All others must open.
        const std::vector<std::pair<const char*, const char*>> refusals{
            {"SOURCES", "This is not a"},
            {"cs-broken-", "is not closed"},
            {"cs-mr1-", "MapReduce 1"},
            {"jinja-template", ":53: This is an unrendered template"},
            {"configs/fair-", "Fair Scheduler allocations"},
            {"spark-fairscheduler", "Spark pools, not YARN queues"},
            {"app-without-id", "has no id"},
            {"error-remote-exception", "the server's error message"},
            {"health-fragment", "a fragment"},
            {"standby-reply", "standby"},
            {"-entities-docs", "not valid JSON"},
            {"v2-apps-docs", "not valid JSON"},
            {"v1-entity-no-events", "not YARN's"},
            {"v1-hive-", "not YARN's"},
            {"v1-tez-", "not YARN's"},
            {"coflow", "coflow trace"}};
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("cause");
        for (QDirIterator walk(samples.absolutePath(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QString path = walk.next();
            const QByteArray name = samples.relativeFilePath(path).toUtf8();
            const auto refusal =
                std::ranges::find_if(refusals, [&name](const auto& each) { return name.contains(each.first); });
            QTest::newRow(name.constData()) << path << QByteArray(refusal != refusals.end() ? refusal->second : "");
        }
    }

    void everySampleOpensOrIsRefusedWithItsCause()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, cause);
        const testing::ScratchFolder folder;
        const std::string output = folder.path("sample.yarnscope");
        std::vector<std::string> arguments{"import", path.toStdString(), "--output", output};
        // Traces and configurations are simulated, and a day of a large cluster would take minutes.
        if (path.contains(QRegularExpression(QStringLiteral("/(traces|configs)/")))) {
            arguments.insert(arguments.end(), {"--until", "5s"});
        }
        const testing::ProgramRun run = testing::runProgram(arguments);
        QVERIFY2(run.status == (cause.isEmpty() ? 0 : 2), run.errors.constData());
        QCOMPARE(QFile::exists(QString::fromStdString(output)), cause.isEmpty());
        QVERIFY2(cause.isEmpty() ||
                     (run.errors.contains(cause) && run.errors.contains(QFileInfo(path).fileName().toUtf8())),
                 run.errors.constData());
    }
};

YARNSCOPE_TEST(TestSampleSweep)

} // namespace yarnscope

#include "test_sample_sweep.moc"
