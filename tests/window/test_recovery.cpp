#include "core/recording/reader.h"
#include "core/recording/storage/storage_failure.h"
#include "core/session/recovery/unsaved_runs.h"
#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/start/recovery_bar.h"

#include <QAction>
#include <QDirIterator>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSignalSpy>
#include <QThreadPool>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::patience;
using testing::WindowDriver;

/// The real program is killed, and a window of the test's own finds what it left.
class TestRecovery : public QObject {
    Q_OBJECT

    [[nodiscard]] QStringList runFolders() const
    {
        QThreadPool::globalInstance()->waitForDone();
        const auto foldersIn = [this](const QString& place) {
            return QDir(m_places->filePath(place)).entryList({u"yarnscope-*"_s}, QDir::Dirs);
        };
        return foldersIn(u"state/yarnscope"_s) + foldersIn(u"temporary"_s);
    }

    [[nodiscard]] Millis recordedSoFar() const
    {
        QDirIterator files(m_places->path(), {u"run.yarnscope"_s, u"*.part"_s}, QDir::Files,
                           QDirIterator::Subdirectories);
        const std::string path = files.hasNext() ? files.next().toStdString() : std::string();
        return guarded(path, [&] { return Reader(path).recorded().end; }).value_or(0ms);
    }

    /// It returns once the program has recorded the scenario to `reached`.
    void startProgram(QProcess& program, const QStringList& options = {u"--at"_s, u"45s"_s},
                      const QByteArray& scenario = testing::smallScenario(), Millis reached = 45s)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_QPA_PLATFORM"_s, u"offscreen"_s);
        environment.insert(u"XDG_CONFIG_HOME"_s, QString::fromStdString(m_files.path("settings")));
        program.setProcessEnvironment(environment);
        program.start(QCoreApplication::applicationDirPath() + u"/../yarnscope"_s,
                      QStringList{QString::fromStdString(m_files.write("small.yaml", scenario))} + options);
        QTRY_VERIFY_WITH_TIMEOUT(recordedSoFar() >= reached, patience);
    }

    void crashProgram()
    {
        QProcess program;
        startProgram(program);
        program.kill();
        QVERIFY(program.waitForFinished(patience));
    }

    static void awaitOffer(WindowDriver& ui)
    {
        ui.window().offerUnsavedRuns();
        QTRY_VERIFY_WITH_TIMEOUT(ui.text(u"recoveryOffer"_s).startsWith(u"“Small” was not saved"), patience);
    }

    testing::ScratchFolder m_files;
    const QByteArray m_usualTemporary = QDir::tempPath().toLocal8Bit();
    QByteArray m_usualState;
    std::unique_ptr<QTemporaryDir> m_places;

private slots:
    void initTestCase()
    {
        // The first driver makes a folder that lasts, which must not lie in a test's own.
        const WindowDriver first;
    }

    void init()
    {
        m_places = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir(m_places->path()).mkdir(u"temporary"_s));
        m_usualState = qgetenv("XDG_STATE_HOME");
        qputenv("XDG_STATE_HOME", m_places->filePath(u"state"_s).toLocal8Bit());
        qputenv("TMPDIR", m_places->filePath(u"temporary"_s).toLocal8Bit());
    }

    void cleanup()
    {
        QThreadPool::globalInstance()->waitForDone();
        qputenv("TMPDIR", m_usualTemporary);
        qputenv("XDG_STATE_HOME", m_usualState);
        m_places.reset();
    }

    void offersTheRecordingBackUntilItIsSaved()
    {
        crashProgram();
        WindowDriver ui;
        awaitOffer(ui);
        ui.click(u"Recover"_s);
        ui.settle();
        QCOMPARE(ui.session().status().recorded.end, 45s);
        QVERIFY(!ui.find(u"Unsaved recording"_s));
        QVERIFY(ui.window().isWindowModified());

        ui.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(ui.find<QMessageBox>({}));
        ui.click(u"Save"_s);
        ui.chooseFile(ui.folder().path("kept.yarnscope"));
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().mode, Mode::Closed, patience);
        QTRY_COMPARE_WITH_TIMEOUT(runFolders(), QStringList(), patience);
        QCOMPARE(Reader(ui.folder().path("kept.yarnscope")).recorded().end, 45s);
        QCOMPARE(Preferences(QString::fromStdString(ui.folder().path("window.ini"))).recentFiles().size(), 1);
    }

    void keepsItForLaterOrDeletesIt()
    {
        crashProgram();
        {
            WindowDriver first;
            awaitOffer(first);
            first.click(u"Later"_s);
            QVERIFY(!first.find(u"Unsaved recording"_s));
        }
        QCOMPARE(runFolders().size(), 1);
        WindowDriver second;
        awaitOffer(second);
        second.click(u"Delete It"_s);
        QVERIFY(!second.find(u"Unsaved recording"_s));
        QTRY_COMPARE_WITH_TIMEOUT(runFolders(), QStringList(), patience);
    }

    void aRecoveredRecordingStaysUntilItsExcerptIsSaved()
    {
        crashProgram();
        QSemaphore gate;
        WindowDriver ui;
        awaitOffer(ui);
        ui.click(u"Recover"_s);
        ui.settle();
        const std::string path = ui.folder().path("part.yarnscope");
        {
            const QSemaphoreReleaser release(gate);
            ui.holdUpExplainer(gate);
            ui.window().findChild<QAction*>(u"saveAnonymised"_s)->trigger();
            ui.chooseFile(path);
            ui.session().close();
            QCOMPARE(runFolders().size(), 1);
        }
        QTRY_COMPARE_WITH_TIMEOUT(runFolders(), QStringList(), patience);
        QCOMPARE(Reader(path).recorded().end, 45s);
    }

    void aDoubleClickDeletesOneRecording()
    {
        RecoveryBar bar;
        bar.offer(u"Small"_s, {});
        QVERIFY(QTest::qWaitForWindowExposed(&bar));
        const QSignalSpy discarded(&bar, &RecoveryBar::discardChosen);
        const QList<QPushButton*> buttons = bar.findChildren<QPushButton*>();
        const QPushButton* discard = *std::ranges::find(buttons, u"Delete It"_s, &QPushButton::text);
        QTest::mouseDClick(bar.windowHandle(), Qt::LeftButton, {}, discard->geometry().center());
        QCOMPARE(discarded.size(), 1);
    }

    void unsavedWorkOutlastsBeingTerminatedTwice()
    {
        {
            WindowDriver first;
            first.window().open({.files = {m_files.write("small.yaml", testing::smallScenario())}},
                                Session::Start::Paused);
            first.settle();
            first.session().runUntil(45s);
            first.settle();
            first.press(Qt::Key_K, Qt::ControlModifier);
            first.click(u"Lose Node"_s);
            first.settle();
            first.window().prepareToBeTerminated();
        }
        for (int start = 0; start < 2; ++start) {
            QCOMPARE(runFolders().size(), 1);
            WindowDriver next;
            awaitOffer(next);
            next.click(u"Recover"_s);
            next.settle();
            QCOMPARE(next.session().status().recorded.end, 45s);
            QCOMPARE(Reader(next.session().status().path).interventions().size(), 1U);
            next.window().prepareToBeTerminated();
        }
    }

    void outlastsARebootThatEmptiesTheTemporaryFolder()
    {
        crashProgram();
        QDir temporary = QDir::temp();
        QVERIFY(temporary.removeRecursively() && temporary.mkpath(temporary.path()));
        QCOMPARE(findUnsavedRuns().size(), std::size_t{1});
    }

    void usesTheTemporaryFolderIfThereIsNoStateFolder()
    {
        QVERIFY(QFile(m_places->filePath(u"state"_s)).open(QIODevice::WriteOnly));
        crashProgram();
        const std::vector<UnsavedRun> onOffer = findUnsavedRuns();
        QCOMPARE(onOffer.size(), std::size_t{1});
        QVERIFY(onOffer.front().path.starts_with(QDir::tempPath().toStdString()));
    }

    void losesAtMostTheLastSecond_data()
    {
        QTest::addColumn<int>("livesOnMs");
        for (const int livesOnMs : {1050, 1700, 2400}) {
            QTest::addRow("%d ms", livesOnMs) << livesOnMs;
        }
    }

    /// At 1x the clock tells how far the run has come at least. If this test is held up, the run only gets further.
    void losesAtMostTheLastSecond()
    {
        QFETCH(int, livesOnMs);
        QProcess program;
        startProgram(program, {}, testing::smallScenario(), 1ms);
        const Millis seen = recordedSoFar();
        QVERIFY(!program.waitForFinished(livesOnMs));
        program.kill();
        QVERIFY(program.waitForFinished(patience));
        const std::vector<UnsavedRun> onOffer = findUnsavedRuns();
        QCOMPARE(onOffer.size(), std::size_t{1});
        QVERIFY2(Reader(onOffer.front().path).recorded().end.count() >= (seen + Millis(livesOnMs) - 1s).count(),
                 QByteArray::number(Reader(onOffer.front().path).recorded().end.count()));
    }

    void leavesTheRecordingOfAnotherWindowAlone()
    {
        QProcess program;
        startProgram(program);
        QVERIFY(findUnsavedRuns().empty());
        program.kill();
        QVERIFY(program.waitForFinished(patience));
        const std::vector<UnsavedRun> onOffer = findUnsavedRuns();
        QCOMPARE(onOffer.size(), std::size_t{1});
        QVERIFY(findUnsavedRuns().empty());
    }

    void terminatingLeavesNothingBehind_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("window") << QStringList{u"--at"_s, u"3000d"_s};
        QTest::newRow("screenshot") << QStringList{u"--screenshot"_s, QString::fromStdString(m_files.path("a.png"))};
    }

    void terminatingLeavesNothingBehind()
    {
        QFETCH(QStringList, options);
        const QByteArray endless = testing::smallScenario().replace("tasks: 15,", "tasks: 20000000,");
        QProcess program;
        startProgram(program, options, endless);
        QCOMPARE(runFolders().size(), 1);
        program.terminate();
        QVERIFY(program.waitForFinished(patience));
        QCOMPARE(program.exitCode(), 130);
        QCOMPARE(runFolders(), QStringList());
        QVERIFY(!QFile::exists(QString::fromStdString(m_files.path("a.png"))));
    }
};

YARNSCOPE_TEST(TestRecovery)

} // namespace yarnscope

#include "test_recovery.moc"
