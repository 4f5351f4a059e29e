#include "app/window/layouts.h"
#include "core/formats/inputs/examples.h"
#include "core/model/lesson.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/common/banner.h"
#include "widgets/teach/lesson_text.h"
#include "widgets/teach/node_blocks.h"

#include <QSaveFile>
#include <QSignalSpy>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::WindowDriver;

#define VERIFY_SHOWS(view, part) QVERIFY2(shownIn(ui, view).contains(part), qPrintable(shownIn(ui, view)))

class TestTeachLayout : public QObject {
    Q_OBJECT

    static QString shownIn(const WindowDriver& ui, const QString& view)
    {
        const QWidget* widget = ui.find(view);
        return widget ? widget->accessibleDescription().replace(QChar::Nbsp, u' ') : QString();
    }

    static void openLesson(WindowDriver& ui, const std::string& name, Millis time)
    {
        ui.window().resize(1280, 720);
        ui.openAt(time, QByteArray::fromStdString(exampleText(name).value()));
        ui.session().setSpeed(flatOut);
    }

    static void click(WindowDriver& ui, Qt::Key key)
    {
        ui.press(key);
        ui.settle();
    }

    static Millis clockOf(WindowDriver& ui) { return ui.session().status().recorded.end; }

    /// As editors do, it replaces the file.
    static void saveOver(const std::string& path, const QByteArray& text)
    {
        QSaveFile file(QString::fromStdString(path));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.commit());
    }

private slots:
    void aLessonOnTheStartPageRunsToItsFirstQuestion()
    {
        WindowDriver ui;
        ui.click(u"Sharing and borrowing"_s);
        QVERIFY(QTest::qWaitFor([&] { return ui.session().frame() != nullptr; }, testing::patience));
        QCOMPARE(ui.window().layouts().current(), Layout::Teach);
        ui.session().setSpeed(flatOut);
        ui.settle();
        QCOMPARE(clockOf(ui), 20s);
        VERIFY_SHOWS(u"Lesson"_s, u"Question 1 of 3\nHer job has stopped"_s);
        VERIFY_SHOWS(u"Queue bars"_s, u"batch, 92 / 100 GiB, guarantee 90 GiB, user limit 90 GiB, maximum 100 GiB"_s);

        ui.openAt(1s);
        QCOMPARE(ui.window().layouts().current(), Layout::Monitor);
    }

    void aClickerAsksRevealsAndGoesBack()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-borrowing", 0s);
        VERIFY_SHOWS(u"Lesson"_s, u"This cluster has 100 GiB"_s);
        click(ui, Qt::Key_PageDown);
        QVERIFY(!shownIn(ui, u"Lesson"_s).contains(u"The user limit"_s));
        click(ui, Qt::Key_PageDown);
        VERIFY_SHOWS(u"Lesson"_s, u"Answer 1 of 3\nThe user limit"_s);
        QCOMPARE(clockOf(ui), 20s);
        click(ui, Qt::Key_PageUp);
        VERIFY_SHOWS(u"Lesson"_s, u"Question 1"_s);
        click(ui, Qt::Key_Right);
        click(ui, Qt::Key_Right);
        QCOMPARE(clockOf(ui), 34s);
        VERIFY_SHOWS(u"Queue bars"_s, u"batch, 100 / 100 GiB, guarantee 90 GiB, user limit 180 GiB"_s);
        click(ui, Qt::Key_PageUp);
        QCOMPARE(clockOf(ui), 20s);
        VERIFY_SHOWS(u"Queue bars"_s, u"batch, 92 / 100 GiB"_s);

        ui.session().intervene(change::LoseNode{"node-01"});
        click(ui, Qt::Key_Home);
        QCOMPARE(clockOf(ui), 0s);
        QVERIFY(ui.session().status().changes->empty());
        VERIFY_SHOWS(u"Queue bars"_s, u"batch, 2 / 100 GiB"_s);
    }

    void aChallengeMarksItself()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-borrowing", 2min);
        VERIFY_SHOWS(u"Lesson"_s, u"Time to start (urgent): at most 30 s"_s);
        click(ui, Qt::Key_PageDown);
        VERIFY_SHOWS(u"Lesson"_s, u"Not solved"_s);

        click(ui, Qt::Key_PageUp);
        ui.press(Qt::Key_U, Qt::ControlModifier);
        ui.type(u"Maximum %, row 1"_s, u"90"_s);
        ui.click(u"Apply"_s);
        ui.settle();
        click(ui, Qt::Key_PageDown);
        QVERIFY(shownIn(ui, u"Lesson"_s).startsWith(u"Solved"_s));
    }

    void aClickerAloneShowsTheSolution()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-partitions", 75s);
        VERIFY_SHOWS(u"Lesson"_s, u"Memory held (ledger): 20 GiB, wanted at least 38 GiB"_s);
        click(ui, Qt::Key_PageDown);
        VERIFY_SHOWS(u"Lesson"_s, u"One solution"_s);
        VERIFY_SHOWS(u"Nodes and their containers"_s, u"secure-02, 20 GiB free"_s);
        click(ui, Qt::Key_PageDown);
        QVERIFY(shownIn(ui, u"Lesson"_s).startsWith(u"Solved"_s));
    }

    void aWarnedContainerCountsDownToItsKill()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-reclaiming", 15s);
        const QString nodes = u"Nodes and their containers"_s;
        VERIFY_SHOWS(nodes, u"etl warned, 15 s left"_s);
        ui.session().runUntil(29500ms);
        ui.settle();
        VERIFY_SHOWS(nodes, u"etl warned, 1 s left"_s);
        ui.session().runUntil(30s);
        ui.settle();
        VERIFY_SHOWS(nodes, u"Warned 1 · killed 1"_s);
        QVERIFY(!shownIn(ui, nodes).contains(u"left"_s));
    }

    void anImportShowsWhatIsUnknownAndNoLesson()
    {
        WindowDriver ui;
        ui.drop(YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/preemption");
        QTRY_VERIFY_WITH_TIMEOUT(ui.session().status().mode == Mode::Replay, testing::patience);
        ui.press(Qt::Key_2, Qt::ControlModifier);
        ui.settle();
        VERIFY_SHOWS(u"Nodes and their containers"_s, u"Warned unknown · killed 15"_s);
        QVERIFY(!ui.window().findChild<LessonText*>()->isVisible());
    }

    void everyTextFitsAProjectorInLargeType()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-borrowing", 0s);
        QCOMPARE(ui.window().size(), QSize(1280, 720));
        auto* view = ui.find<LessonText>(u"Lesson"_s);
        for (const Example& example : bundledLessons()) {
            const auto lesson = loadInputs({.example = example.name})->scenario->lesson;
            const std::vector<LessonPage::Goal> goals{{u"A goal"_s}};
            std::vector<LessonPage> pages{{.text = QString::fromStdString(lesson->introduction)},
                                          {.text = QString::fromStdString(lesson->challenge->task), .goals = goals},
                                          {.text = QString::fromStdString(lesson->challenge->answer), .goals = goals}};
            for (const LessonStop& stop : lesson->stops) {
                pages.push_back({.text = QString::fromStdString(stop.question)});
                pages.push_back({.text = QString::fromStdString(stop.answer)});
            }
            for (const LessonPage& page : pages) {
                view->setPage(page);
                QVERIFY2(view->typeSize() >= 22, qPrintable(page.text));
            }
        }
    }

    void aSavedFileReloadsAndABrokenOneKeepsTheRun()
    {
        WindowDriver ui;
        openLesson(ui, "lesson-borrowing", 20s);
        const std::string path = ui.session().status().inputs.files.front();
        QByteArray text = QByteArray::fromStdString(exampleText("lesson-borrowing").value());
        ui.session().intervene(change::LoseNode{"node-05"});
        ui.settle();

        QSignalSpy refused(&ui.session(), &Session::openFailed);
        saveOver(path, QByteArray(text).replace("  stops:", "  stosp:"));
        QVERIFY(refused.wait(testing::patience));
        const auto banners = ui.window().findChildren<Banner*>();
        const QString error = (*std::ranges::find_if(banners, &QWidget::isVisible))->messages().join(u' ');
        QVERIFY2(error.contains(u"small.yaml:"_s) && error.contains(u"“stops”"_s), qPrintable(error));
        VERIFY_SHOWS(u"Lesson"_s, u"Her job has stopped"_s);

        QSignalSpy opened(&ui.session(), &Session::opened);
        saveOver(path, text.replace("Her job has stopped", "The job is stuck"));
        QVERIFY(opened.wait(testing::patience));
        ui.settle();
        VERIFY_SHOWS(u"Lesson"_s, u"The job is stuck"_s);
        VERIFY_SHOWS(u"Nodes and their containers"_s, u"node-05, lost"_s);
        QVERIFY(std::ranges::none_of(banners, &QWidget::isVisible));
    }

    void aBundledLessonIsCopiedAsItWasWritten()
    {
        WindowDriver ui;
        ui.window().open({.example = "lesson-restart"}, Session::Start::Paused);
        ui.settle();
        const std::string path = ui.folder().path("mine.yaml");
        QSignalSpy opened(&ui.session(), &Session::opened);
        ui.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        ui.chooseFile(path);
        QVERIFY(opened.wait(testing::patience));
        QCOMPARE(ui.session().status().inputs.files, std::vector{path});
        QCOMPARE(loadInputs({.files = {path}})->sources.front().text, exampleText("lesson-restart").value());
    }

    void blocksArriveKeepTheirPlacesAndLeave()
    {
        Scene scene;
        NodeRow node;
        node.capacity = Resource::of(8, 8);
        const auto cell = [&scene](std::int64_t number, std::int64_t size) {
            scene.actors[{}] = {};
            return ContainerCell{.id = {.number = number}, .size = Resource::of(size, 1)};
        };
        NodeBlocks blocks;
        const auto placesAfter = [&](std::vector<ContainerCell> cells) {
            node.containers = std::move(cells);
            blocks.take(node, scene);
            const bool moved = blocks.isMoving();
            blocks.advance(1);
            std::map<std::int64_t, std::int64_t> places;
            for (const NodeBlocks::Block& block : blocks.blocks()) {
                places[block.cell.id.number] = moved && !blocks.isMoving() ? block.place : -1;
            }
            return places;
        };
        using Places = std::map<std::int64_t, std::int64_t>;
        QCOMPARE(placesAfter({cell(1, 2), cell(2, 2), cell(3, 2)}), (Places{{1, 0}, {2, 2}, {3, 4}}));
        QCOMPARE(placesAfter({cell(1, 2), cell(3, 2), cell(4, 2)}), (Places{{1, 0}, {4, 2}, {3, 4}}));
        QCOMPARE(placesAfter({cell(3, 2), cell(4, 2), cell(5, 4)}), (Places{{4, 0}, {3, 2}, {5, 4}}));
    }
};

YARNSCOPE_TEST(TestTeachLayout)

} // namespace yarnscope

#include "test_teach_layout.moc"
