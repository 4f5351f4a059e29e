#include "core/recording/reader.h"
#include "tests/observation/witness_stand.h"
#include "tests/support/registry.h"

#include <QFile>
#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;
using namespace testing;

class TestGrowingFile : public QObject {
    Q_OBJECT

private slots:
    /// A killed process leaves the file and its write-ahead log as they are at that moment.
    void whatWasFlushedSurvivesAKill()
    {
        WitnessStand stand({.inPlace = true});
        stand.startLog(0s);
        stand.allocate(1s, observedContainer(1));
        stand.allocate(1s, observedContainer(2));
        stand.end(2s, observedContainer(2), EndCause::Preempted);
        stand.observer().advanceTo(3s);
        stand.recorder().setReport(
            {.assumed = {{{"f", 3}, phrase("Test", "%1 of them").arg(7)}}, .skipped = {{"f", 9, {1, 4}}}});
        QVERIFY(stand.recorder().sync(3s));

        const ScratchFolder after;
        for (const std::string suffix : {"", "-wal"}) {
            QVERIFY(QFile::copy(QString::fromStdString(stand.path() + suffix),
                                QString::fromStdString(after.path("r") + suffix)));
        }
        const Reader reader(after.path("r"));
        QCOMPARE(reader.recorded().end, 3s);
        QCOMPARE(reader.head().containers.size(), 1U);
        QCOMPARE(reader.lastContainerRow(), 1);
        QCOMPARE(reader.report().assumed.at(0).text.english(), "7 of them");
        QVERIFY((reader.report().skipped.at(0).examples == std::vector{1, 4}));
    }

    void anOpenReaderFollowsWhatIsForgotten()
    {
        WitnessStand stand({.inPlace = true, .keep = 16min});
        stand.startLog(0s);
        stand.allocate(0s, observedContainer(1));
        Reader reader(stand.path());
        for (int minute = 1; minute <= 90; ++minute) {
            const Millis time = 1min * minute;
            const ApplicationId brief{2, minute};
            stand.allocate(time - 2s, {brief, 1, 0, 1});
            stand.end(time - 1s, {brief, 1, 0, 1}, EndCause::Exited);
            stand.tell(time, fact::Application{.id = brief, .milestone = Milestone::Ended});
            stand.observer().advanceTo(time);
            QVERIFY(stand.recorder().sync(time));
            reader.refresh();
            QVERIFY(reader.findContainer({brief, 1, 0, 1}));
            QVERIFY(reader.recorded().length() >= std::min<Millis>(time, 16min) && reader.recorded().length() <= 19min);
            QVERIFY(reader.applications().size() <= 21);
            QCOMPARE(reader.series({.range = reader.recorded(), .pixels = 50}).cluster.of(Amount::Used).front().min,
                     1024);
        }
        QVERIFY(!reader.findApplication({2, 1}) && !reader.findContainer({{2, 1}, 1, 0, 1}));
        QVERIFY(reader.applications().front()->id == observedApplication);
        QCOMPARE(reader.findContainer(observedContainer(1))->allocated, 0s);

        // The reader is still open when the recording is closed.
        QCOMPARE(stand.finish().applications().size(), reader.applications().size());
        const Database database(stand.path(), Database::Access::Read);
        Statement rows = database.prepare("SELECT count(*) FROM container_rows");
        QVERIFY(rows.next() && rows.take<int>() <= 24);
    }
};

YARNSCOPE_TEST(TestGrowingFile)

} // namespace yarnscope

#include "test_growing_file.moc"
