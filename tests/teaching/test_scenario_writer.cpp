#include "core/analysis/teaching/setting_edits.h"
#include "core/formats/inputs/examples.h"
#include "core/formats/scenario/scenario_writer.h"
#include "tests/support/registry.h"
#include "tests/teaching/judging.h"

#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using testing::loadScenarioText;

class TestScenarioWriter : public QObject {
    Q_OBJECT

    static std::string digestOf(const std::shared_ptr<const Scenario>& scenario)
    {
        Simulation simulation(scenario);
        simulation.runUntil(7min);
        return simulation.digest();
    }

    static void checkRoundTrip(const std::shared_ptr<const Scenario>& scenario)
    {
        const std::string text = writeScenario(*scenario);
        const Result<LoadedInputs> read = loadScenarioText(text);
        QVERIFY2(read, read ? "" : qPrintable(describe(read.error())));
        const Scenario& again = *read->scenario;
        QCOMPARE(writeScenario(again), text);
        QCOMPARE(again.title, scenario->title);
        QCOMPARE(again.workload.applications.size(), scenario->workload.applications.size());
        QCOMPARE(expectationsOf(again).size(), expectationsOf(*scenario).size());
        QCOMPARE(digestOf(read->scenario), digestOf(scenario));
    }

private slots:
    void everyBundledScenarioReadsBackTheSame_data()
    {
        QTest::addColumn<QString>("name");
        for (const std::vector<Example>& examples : {bundledExamples(), bundledLessons()}) {
            for (const Example& example : examples) {
                QTest::newRow(example.name.c_str()) << QString::fromStdString(example.name);
            }
        }
    }

    void everyBundledScenarioReadsBackTheSame()
    {
        QFETCH(QString, name);
        const auto scenario = loadInputs({.example = name.toStdString()}).value().scenario;
        checkRoundTrip(scenario);
        QVERIFY(loadScenarioText(writeScenario(*scenario))->scenario->workload.applications ==
                scenario->workload.applications);
    }

    void soDoesOneWithEveryKeyAndOtherFiles()
    {
        checkRoundTrip(loadInputs({.files = {YARNSCOPE_TESTS_DIR "/simulation/fixtures/version-1.yaml"}})->scenario);
    }

    void soDoListedTasksAndOddText()
    {
        Scenario scenario = *loadScenarioText(testing::twoQueues())->scenario;
        scenario.title = "null: \"a\" #b\n{ü}";
        scenario.nodes[1].name = "odd";
        scenario.properties["yarn.scheduler.capacity.root.a.acl_submit_applications"].value = " ";
        ApplicationSpec& hog = scenario.workload.applications[0];
        hog.user = "null";
        hog.stages = {{.size = Resource::of(1536, 1), .listed = {{1500ms, "odd"}, {40s, ""}}}};
        checkRoundTrip(std::make_shared<const Scenario>(scenario));
        const auto again = loadScenarioText(writeScenario(scenario))->scenario;
        QVERIFY(again->workload.applications[0] == hog);
    }

    void likeNodesTakeOneLine()
    {
        const std::string text = writeScenario(*loadInputs({.example = "reclaim"})->scenario);
        QVERIFY2(QByteArray::fromStdString(text).contains(
                     "nodes:\n  - {name: node, count: 20, racks: 4, memory: 64 GiB, vcores: 16}\napp"),
                 text.c_str());
    }

    void aNameThatIsTakenGetsANumber()
    {
        Scenario scenario = *loadScenarioText(testing::twoQueues())->scenario;
        scenario.workload.applications[1].name = "hog";
        QCOMPARE(loadScenarioText(writeScenario(scenario))->scenario->workload.applications[1].name, "hog (2)");
    }

    void queueFormsChangeOnlyWhatDiffers()
    {
        const Properties now = loadScenarioText(testing::twoQueues())->scenario->properties;
        const std::string root = "yarn.scheduler.capacity.root.";
        std::vector<QueueForm> forms = queueFormsOf(now);
        const change::Settings none = changeTowards(now, forms).value();
        QVERIFY(none.set.empty() && none.unset.empty());

        forms[0] = {"c", {"50"}};
        forms.push_back({"c.d", {"100"}});
        const change::Settings change = changeTowards(now, forms).value();
        QCOMPARE(change.unset, (std::vector{root + "a.capacity", root + "a.user-limit-factor"}));
        QCOMPARE(change.set.size(), 4U);
        QCOMPARE(settingIn(change.set, root + "queues"), "c,b");
        QCOMPARE(settingIn(change.set, root + "c.queues"), "d");

        forms.push_back({"x.y"});
        QCOMPARE(changeTowards(now, forms).error().origin.line, 4);
    }
};

YARNSCOPE_TEST(TestScenarioWriter)

} // namespace yarnscope

#include "test_scenario_writer.moc"
