#include "core/recording/reader.h"
#include "core/recording/sharing/excerpt.h"
#include "tests/recording/stories.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

namespace yarnscope {

using namespace testing;
using namespace std::chrono_literals;

/// What is live where an excerpt begins is the same in it as in the whole recording.
class TestExcerptStart : public QObject {
    Q_OBJECT

private slots:
    void keepsWhatIsKnownAndWhatIsNot()
    {
        constexpr ApplicationId waiting{0, 2};
        const Rare report(ApplicationReport{.type = "SPARK"});
        event::AttemptEnded somehow{waiting, 1};
        somehow.untold.set(Detail::Outcome);
        Story story = emptyCluster();
        std::ranges::copy(Story{{1s, event::Accepted{firstApplication, queueX, 7, "ana", "report"}},
                                {1s, event::AttemptStarted{firstApplication, 1}},
                                {1s, event::ApplicationDescribed{firstApplication, "ana", "report", 7, report}},
                                {2s, event::Allocated{placementOf(1)}},
                                {2s, event::ContainerDescribed{containerNumber(1), 20, true}},
                                {3s, event::Accepted{waiting, queueY, 0, "ben"}},
                                {3s, event::AttemptStarted{waiting, 1}},
                                {4s, somehow},
                                {4s, event::AttemptStarted{waiting, 2}},
                                {5s, event::ApplicationEnded{firstApplication, Outcome::Killed}},
                                {9s, event::Completed{containerNumber(1)}}},
                          std::back_inserter(story));
        const ScratchFolder folder;
        record(story, folder.path("whole"));
        Reader whole(folder.path("whole"));
        writeExcerpt(whole, {.range = {7s, 9s}}, folder.path("part"));
        Reader part(folder.path("part"));

        const ClusterState& expected = whole.stateAt(7s);
        const ClusterState& found = part.stateAt(7s);
        QCOMPARE(found.applications.at(firstApplication).priority, 7);
        QVERIFY(found.applications.at(waiting) == expected.applications.at(waiting));
        QVERIFY(found.applications == expected.applications);
        QVERIFY(found.containers == expected.containers);
        QVERIFY(!part.head().applications.contains(firstApplication));
    }
};

YARNSCOPE_TEST(TestExcerptStart)

} // namespace yarnscope

#include "test_excerpt_start.moc"
