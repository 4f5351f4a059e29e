#include "tests/support/registry.h"
#include "tests/window/window_driver.h"
#include "widgets/common/banner.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMessageBox>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace Qt::StringLiterals;
using testing::patience;
using testing::WindowDriver;

class TestFiles : public QObject {
    Q_OBJECT

    static QString error(const WindowDriver& ui)
    {
        const auto* banner = ui.find<Banner>(u"Error"_s);
        return banner ? banner->messages().join(u'\n') : QString();
    }

    static void loseANode(WindowDriver& ui)
    {
        ui.press(Qt::Key_K, Qt::ControlModifier);
        ui.click(u"Lose Node"_s);
        ui.settle();
    }

    static void answer(const WindowDriver& ui, QMessageBox::StandardButton button)
    {
        const auto* question = ui.find<QMessageBox>({});
        QVERIFY(question);
        QTest::mouseClick(question->button(button), Qt::LeftButton);
    }

private slots:
    void aBadFileLeavesTheRunOpen()
    {
        WindowDriver ui;
        ui.openAt(30s);
        ui.drop(ui.folder().write("bad.yaml", testing::smallScenario().replace("8 GiB", "8 bananas")));
        QTRY_VERIFY_WITH_TIMEOUT(!error(ui).isEmpty(), patience);
        QVERIFY2(error(ui).contains(u"bad.yaml:12"_s) && error(ui).contains(u"bananas"_s), qPrintable(error(ui)));
        QCOMPARE(ui.text(u"clock"_s), u"00:00:30"_s);
        QVERIFY(ui.row(u"Applications"_s, u"hog"_s).isValid());

        ui.drop(ui.folder().write("good.yaml", testing::smallScenario().replace("Small", "Second")));
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().title, "Second", patience);
        QCOMPARE(error(ui), QString());
    }

    void aBadFileIsNamedOnTheStartPage()
    {
        WindowDriver ui;
        ui.click(u"Open…"_s);
        ui.chooseFile(ui.folder().write("site.xml", "<configuration>\n<property>\n</configuration>\n"));
        QTRY_VERIFY_WITH_TIMEOUT(error(ui).contains(u"site.xml:3"_s), patience);
        QVERIFY(ui.find(u"reclaim"_s));
    }

    void aSavedRunReopensAndScrubs()
    {
        WindowDriver ui;
        ui.openAt(70s);
        const std::string path = ui.folder().path("run.yarnscope");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.chooseFile(path);
        QTRY_COMPARE_WITH_TIMEOUT(ui.session().status().path, path, patience);

        ui.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(ui.find(u"run.yarnscope"_s));
        ui.click(u"run.yarnscope"_s);
        QTRY_COMPARE_WITH_TIMEOUT(ui.text(u"mode"_s), u"Replay"_s, patience);
        ui.settle();
        QCOMPARE(ui.text(u"clock"_s), u"00:01:10"_s);
        QVERIFY(!ui.find(u"Submit an Application…"_s));
        QVERIFY(!ui.row(u"Inspector"_s, u"Preempted: 0"_s).isValid());

        ui.state().setPlayhead(15s);
        ui.settle();
        QVERIFY(ui.row(u"Inspector"_s, u"Preempted: 0"_s).isValid());
        QCOMPARE(ui.row(u"Applications"_s, u"hog"_s).siblingAtColumn(4).data(), u"32 GiB"_s);
        ui.press(Qt::Key_F10);
        QCOMPARE(ui.text(u"clock"_s), u"00:00:16"_s);
        ui.click(u"Run"_s);
        QTRY_VERIFY_WITH_TIMEOUT(ui.state().followsLive(), patience);
    }

    void anUnchangedRunClosesWithoutAQuestion()
    {
        WindowDriver ui;
        ui.openAt(10s);
        QVERIFY(ui.window().close());
    }

    void changesAreNotLostWithoutAQuestion()
    {
        WindowDriver ui;
        ui.openAt(10s);
        loseANode(ui);
        ui.click(u"Restart"_s);
        answer(ui, QMessageBox::Cancel);
        QVERIFY(ui.row(u"Inspector"_s, u"Nodes: 3"_s).isValid());

        ui.click(u"Restart"_s);
        answer(ui, QMessageBox::Discard);
        QTRY_VERIFY_WITH_TIMEOUT(ui.row(u"Inspector"_s, u"Nodes: 4"_s).isValid(), patience);
        QVERIFY(!ui.window().isWindowModified());
    }

    void quittingCanSaveTheChangesFirst()
    {
        WindowDriver ui;
        ui.openAt(10s);
        loseANode(ui);
        QVERIFY(!ui.window().close());
        answer(ui, QMessageBox::Save);
        ui.chooseFile(ui.folder().path("kept"));
        QTRY_VERIFY_WITH_TIMEOUT(!ui.window().isVisible(), patience);
        QVERIFY(QFileInfo(QString::fromStdString(ui.folder().path("kept.yarnscope"))).size() > 0);
    }
};

YARNSCOPE_TEST(TestFiles)

} // namespace yarnscope

#include "test_files.moc"
