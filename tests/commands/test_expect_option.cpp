#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

using testing::runProgram;

class TestExpectOption : public QObject {
    Q_OBJECT

    testing::ScratchFolder m_folder;

    [[nodiscard]] std::string scenarioExpecting(const QByteArray& item) const
    {
        return m_folder.write("job.yaml",
                              "version: 1\nnodes: {count: 2, memory: 8 GiB, vcores: 8}\n"
                              "applications: {name: job, stages: {tasks: 3, duration: 10s}}\nexpect:\n  - " +
                                  item);
    }

private slots:
    void onlyTheOptionSetsTheExitStatus()
    {
        const std::string file = scenarioExpecting("{application: job, allocated: 4, ends-after: at most 5s}");
        QCOMPARE(runProgram({"simulate", file}).status, 0);
        const auto run = runProgram({"simulate", file, "--expect"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains("job.yaml:5:") && run.output.contains("Expectations met: 1 of 2."), run.output);
        QCOMPARE(runProgram({"simulate", scenarioExpecting("{killed: 0}"), "--expect"}).status, 0);
    }

    void jsonTellsWhatWasFound()
    {
        const auto run = runProgram({"simulate", scenarioExpecting("{allocated: 5}"), "--expect", "--json"});
        const QJsonObject first = QJsonDocument::fromJson(run.output)[u"expectations"].toArray().at(0).toObject();
        QCOMPARE(run.status, 1);
        QCOMPARE(first[u"found"].toInt(), 4);
        QCOMPARE(first[u"met"], QJsonValue(false));
        QCOMPARE(first[u"line"].toInt(), 5);
    }

    void nothingToCheckIsAnError() { QCOMPARE(runProgram({"simulate", "--example", "balance", "--expect"}).status, 2); }

    void aLessonIsFoundByNameAndItsClaimsAreChecked()
    {
        QVERIFY(runProgram({"simulate", "--list-examples"}).output.contains("\nlesson-master-limit\n"));
        std::vector<std::string> command{"simulate", "--example", "lesson-master-limit", "--expect"};
        QCOMPARE(runProgram(command).status, 0);
        command.insert(command.end(), {"--set", "yarn.scheduler.capacity.maximum-am-resource-percent=0.2"});
        QCOMPARE(runProgram(command).status, 1);
    }
};

YARNSCOPE_TEST(TestExpectOption)

} // namespace yarnscope

#include "test_expect_option.moc"
