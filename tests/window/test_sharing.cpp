#include "core/analysis/teaching/referee.h"
#include "core/model/lesson.h"
#include "core/session/output_file.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/common/view_picture.h"
#include "widgets/rounds/step_view.h"
#include "widgets/teach/node_stage.h"
#include "widgets/timeline/timeline_panel.h"

#include <QAction>
#include <QFileDialog>
#include <QMessageBox>
#include <QPointer>
#include <QSignalSpy>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

class TestSharingFromTheWindow : public QObject {
    Q_OBJECT

    static std::string saveTest(WindowDriver& ui)
    {
        std::string path = ui.folder().path("test.yaml");
        ui.window().findChild<QAction*>(u"saveTest"_s)->trigger();
        ui.chooseFile(path);
        ui.settle();
        return path;
    }

    static bool passes(const InputRequest& request)
    {
        const std::shared_ptr<const Scenario> scenario = loadInputs(request).value().scenario;
        return !scenario->expectations.empty() && areAllMet(judgeRun(scenario, expectationsOf(*scenario)).value());
    }

    static QImage savePicture(WindowDriver& ui, const std::string& name)
    {
        ui.settle();
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.chooseFile(ui.folder().path(name));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return QImage(QString::fromStdString(ui.folder().path(name)));
    }

private slots:
    void aSavedTestPassesUntilTheRunGoesOtherwise()
    {
        WindowDriver ui;
        ui.openAt(10s, testing::smallScenario() + "expect:\n  - {killed: 999}\n");
        ui.session().intervene(change::LoseNode{ui.session().frame()->cluster->nodes.back().name});
        ui.settle();
        ui.session().runUntil(37s);
        ui.settle();
        const std::string path = saveTest(ui);
        QVERIFY(passes({.files = {path}}));
        QVERIFY(!passes({.files = {path}, .settings = {"yarn.resourcemanager.scheduler.monitor.enable=false"}}));

        const std::shared_ptr<const Scenario> scenario = loadInputs({.files = {path}})->scenario;
        QCOMPARE(scenario->changes.size(), 1U);
        const auto killed = std::ranges::find_if(scenario->expectations, [](const Expectation& expectation) {
            return expectation.measure == Expectation::Measure::Killed && expectation.subject.queue == "root.a";
        });
        QVERIFY(killed != scenario->expectations.end() && killed->at == Millis(37s));
        QCOMPARE(killed->least, 1);
        QCOMPARE(killed->most, 1);
    }

    void aFinishedRunIsExpectedAsAWhole()
    {
        WindowDriver ui;
        ui.openAt(1h);
        const std::string path = saveTest(ui);
        QVERIFY(passes({.files = {path}}));
        const std::vector<Expectation> expectations = loadInputs({.files = {path}})->scenario->expectations;
        QVERIFY(std::ranges::none_of(expectations, [](const Expectation& one) { return one.at.has_value(); }));
        QCOMPARE(std::ranges::count(expectations, Expectation::Measure::EndsAfter, &Expectation::measure), 2);
    }

    void aRealClustersMomentBecomesATest()
    {
        WindowDriver ui;
        ui.window().open({.files = {YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/stuck/moment"}});
        ui.settle();
        QVERIFY(passes({.files = {saveTest(ui)}}));
    }

    void oneKeySavesAPictureInEveryLayout()
    {
        WindowDriver ui;
        ui.openAt(40s);
        const MainWindow& window = ui.window();
        QCOMPARE(savePicture(ui, "charts.png").size(), window.findChild<ChartsPanel*>()->size());
        ui.find(u"Container timeline"_s)->setFocus();
        QCOMPARE(savePicture(ui, "timeline.png").size(), window.findChild<TimelinePanel*>()->size());

        window.layouts().show(Layout::Debug);
        ui.settle();
        ui.find(u"The round's table"_s)->setFocus();
        QCOMPARE(savePicture(ui, "step.png").size(), window.findChild<StepView*>()->size());

        window.layouts().show(Layout::Teach);
        const QImage stage = savePicture(ui, "stage.png");
        QWidget* cluster = window.findChild<NodeStage*>()->parentWidget();
        QCOMPARE(stage.size(), cluster->size());
        QVERIFY(!stage.allGray());

        QVERIFY(savePicture(ui, "stage.svg").isNull());
        QVERIFY(ui.find<QMessageBox>({})->text().contains(u"only charts are saved as SVG"));
    }

    void askingWhereToSaveARunEndsWithThatRun()
    {
        for (const QString& action : {u"saveScenario"_s, u"saveTest"_s}) {
            WindowDriver ui;
            ui.openAt(10s);
            ui.window().open({.files = {YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope"}});
            ui.window().findChild<QAction*>(action)->trigger();
            const QPointer dialog = ui.window().findChild<QFileDialog*>();
            QVERIFY(dialog && dialog->isVisible());
            QTRY_VERIFY(ui.session().status().mode != Mode::Simulated);
            QVERIFY(!dialog || !dialog->isVisible());
        }
    }

    void theQuestionWhetherToReplaceAFileEndsWithItsRun()
    {
        WindowDriver ui;
        ui.openAt(10s);
        const std::string path = ui.folder().write("taken.yarnscope", "mine");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.closeRunDuring([&] { ui.chooseFile(path); });
        QCOMPARE(QFileInfo(QString::fromStdString(path)).size(), 4);
    }

    void aSaveThatWasAskedForOutlastsItsRunAndTheWindow()
    {
        const testing::ScratchFolder folder;
        const std::vector paths{folder.path("first.yaml"), folder.path("second.yaml")};
        QSemaphore gate;
        {
            WindowDriver ui;
            ui.openAt(40s);
            const QSemaphoreReleaser release(gate);
            ui.holdUpExplainer(gate);
            for (const std::string& path : paths) {
                ui.window().findChild<QAction*>(u"saveTest"_s)->trigger();
                ui.chooseFile(path);
            }
            ui.session().close();
        }
        for (const std::string& path : paths) {
            QVERIFY(QFileInfo::exists(QString::fromStdString(path)));
            QVERIFY(passes({.files = {path}}));
        }
    }

    void aLateSaveSaysNothingOfTheNextRun()
    {
        WindowDriver ui;
        ui.openAt(10s);
        const QSignalSpy saved(&ui.session(), &Session::saved);
        const std::string path = ui.folder().path("late.yarnscope");
        ui.session().saveAs(path);
        ui.session().close();
        ui.openAt(5s);
        QVERIFY(QFileInfo::exists(QString::fromStdString(path)));
        QCOMPARE(saved.size(), 0);
    }

    void aChangeMadeDuringASaveIsUnsaved()
    {
        WindowDriver ui;
        ui.openAt(10s);
        ui.session().saveAs(ui.folder().path("before.yarnscope"));
        ui.window().findChild<QAction*>(u"restartManager"_s)->trigger();
        ui.settle();
        QVERIFY(!ui.session().status().path.empty());
        QVERIFY(ui.window().isWindowModified());
    }

    void noPictureOrTextReplacesARecording()
    {
        const testing::ScratchFolder folder;
        const std::string path = folder.path("kept.png");
        const QString name = QString::fromStdString(path);
        QFile original(QStringLiteral(YARNSCOPE_TESTS_DIR "/recording/version-1.yarnscope"));
        QVERIFY(original.copy(name));

        QWidget view;
        QVERIFY(ViewPicture::of(view).save(name).contains(u"is a recording"));
        QVERIFY(!writeWholeFile(path, "until: 1s", {}));
        QCOMPARE(QFile(name).size(), original.size());
    }
};

YARNSCOPE_TEST(TestSharingFromTheWindow)

} // namespace yarnscope

#include "test_sharing.moc"
