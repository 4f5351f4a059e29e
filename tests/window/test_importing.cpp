#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/report/report_dialog.h"

#include <QLabel>
#include <QSignalSpy>

namespace yarnscope {

using namespace testing;

class TestImporting : public QObject {
    Q_OBJECT

    static constexpr const char* failoverLogs = YARNSCOPE_TESTS_DIR "/hadoop/captures/3.4.1/failover/logs";

private slots:
    void aDroppedFolderOpensWithItsReport()
    {
        WindowDriver driver;
        driver.drop(failoverLogs);
        QTRY_VERIFY_WITH_TIMEOUT(driver.session().status().mode == Mode::Replay, patience);
        driver.settle();
        QCOMPARE(driver.session().frame()->cluster->queues.at(0).totals.killed, 17);

        driver.click(QStringLiteral("importReport"));
        const auto* dialog = driver.window().findChild<ReportDialog*>();
        QVERIFY(dialog && dialog->isVisible());
        QStringList texts;
        for (const QLabel* label : dialog->findChildren<QLabel*>()) {
            texts << label->text();
        }
        QVERIFY(texts.contains(u"Containers: 197.") && texts.contains(u"Assumed") && texts.contains(u"To ask for"));

        QSignalSpy saved(&driver.session(), &Session::saved);
        driver.session().saveAs(driver.folder().path("kept.yarnscope"));
        QVERIFY(saved.wait(patience));
        QSignalSpy opened(&driver.session(), &Session::opened);
        const std::size_t found = driver.session().status().report.found.size();
        driver.drop(driver.folder().path("kept.yarnscope"));
        QVERIFY(opened.wait(patience));
        QCOMPARE(driver.session().status().report.found.size(), found);
    }

    void cancellingKeepsWhatWasOpen()
    {
        using namespace std::chrono_literals;
        WindowDriver driver;
        driver.openAt(5s);
        Session& session = driver.session();
        connect(&session, &Session::statusChanged, this, [&session] {
            if (session.status().loading && session.status().importProgress) {
                session.cancelOpen();
            }
        });
        driver.drop(failoverLogs);
        QTRY_VERIFY_WITH_TIMEOUT(session.status().importProgress && !session.status().loading, patience);
        driver.settle();
        QCOMPARE(session.status().mode, Mode::Simulated);
        QVERIFY(!driver.find(QStringLiteral("importReport")));
    }
};

YARNSCOPE_TEST(TestImporting)

} // namespace yarnscope

#include "test_importing.moc"
