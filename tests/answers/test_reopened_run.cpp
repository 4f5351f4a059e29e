#include "core/analysis/rounds/round_story.h"
#include "core/session/checkpoint_layer.h"
#include "core/session/explainer.h"
#include "core/session/open_run.h"
#include "tests/answers/recorded_run.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>

namespace yarnscope {

using namespace std::chrono_literals;

/// A file holds no checkpoints, so they are laid again when it is opened.
class TestReopenedRun : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    testing::RecordedRun m_run{
        "nodes: {count: 40, memory: 8 GiB, vcores: 8}\nsettings:\n"
        "  yarn.resourcemanager.scheduler.monitor.enable: true\n"
        "  ~root: {queues: [a, b], b.capacity: 50, a: {capacity: 50, user-limit-factor: 2}}\n"
        "applications:\n"
        "  - {name: hog, queue: a, stages: {tasks: 8000, memory: 2 GiB, duration: 1m..3m}}\n"
        "  - {name: owner, at: 5401s, queue: b, stages: {tasks: 70, memory: 2 GiB, duration: 5m}}\n"};

private slots:
    void checkpointsAreLaidToTheEnd()
    {
        const Millis end = m_run.reader().recorded().end;
        const CheckpointLayer layer(m_run.reader().path(), Millis(patienceMs));
        QVERIFY(layer.reachesInTime(Millis::max()));
        QCOMPARE(layer.checkpoints()->upTo(end)->simulation.digest(), m_run.rewind().at(end)->simulation()->digest());
    }

    void aRoundOutOfReachIsReconstructedAndSaysSo()
    {
        RoundIndex index;
        const RoundList& list = index.update(m_run.reader());
        const auto round = std::ranges::find_if_not(list.rounds, &RoundEntry::takesNothing);
        QVERIFY(round != list.rounds.end());
        m_run.rewind().setHaste([](Millis) { return true; });
        const RoundStory hasty = tellRound(m_run.rewind(), list, *round).value();
        m_run.rewind().setHaste({});
        const RoundStory exact = tellRound(m_run.rewind(), list, *round).value();
        QCOMPARE(hasty.provenance, Provenance::Reconstructed);
        QCOMPARE(hasty.notes.size(), 1U);
        QCOMPARE(exact.provenance, Provenance::Simulated);
        QVERIFY(exact.notes.empty() && !exact.trace->victims().empty());
        QCOMPARE(hasty.trace->victims(), exact.trace->victims());
    }

    void aHastyAnswerIsFollowedByTheExactOne()
    {
        const auto job = [](Rewind& rewind) {
            return rewind.at(rewind.reader().recorded().end - 1min).map(&Vantage::provenance);
        };
        const std::vector exactAtOnce{Provenance::Simulated};
        std::vector<Provenance> answers = exactAtOnce;
        // On a busy machine the checkpoints may be there before the question.
        for (int tries = 0; tries < 20 && answers == exactAtOnce; ++tries) {
            answers.clear();
            Explainer explainer(0ms);
            explainer.setRun(openRun({.files = {m_run.reader().path()}}, [] {}).value());
            explainer.ask(
                {this}, job, [&](const Result<Provenance>& answer) { answers.push_back(answer.value()); },
                Explainer::Pace::Hasty);
            QVERIFY(QSignalSpy(&explainer, &Explainer::idle).wait(patienceMs));
        }
        QCOMPARE(answers, (std::vector{Provenance::Reconstructed, Provenance::Simulated}));
    }

    void aMomentFarFromItsCheckpointIsAnsweredInHasteToo()
    {
        // Any rerun is too long, and the grace outlasts the laying of the checkpoints.
        Explainer explainer(Millis(patienceMs), 0);
        explainer.setRun(openRun({.files = {m_run.reader().path()}}, [] {}).value());
        const auto answersAt = [&](Millis time) {
            std::vector<Provenance> answers;
            explainer.ask(
                {this}, [time](Rewind& rewind) { return rewind.at(time).map(&Vantage::provenance); },
                [&](const Result<Provenance>& answer) { answers.push_back(answer.value()); }, Explainer::Pace::Hasty);
            return QSignalSpy(&explainer, &Explainer::idle).wait(patienceMs) ? answers : std::vector<Provenance>();
        };
        QCOMPARE(answersAt(3'000'001ms), (std::vector{Provenance::Reconstructed, Provenance::Simulated}));
        // The first answer has left the simulation there.
        QCOMPARE(answersAt(3'000'001ms), std::vector{Provenance::Simulated});
    }

    void aPatientQuestionGivesWayToOneInHaste()
    {
        Explainer explainer{Millis(patienceMs)};
        explainer.setRun(openRun({.files = {m_run.reader().path()}}, [] {}).value());
        const auto tries = std::make_shared<int>(0);
        const auto endlessAtFirst = [tries](Rewind& rewind) -> Result<int> {
            for (++*tries; *tries == 1 && rewind.reportProgress(0);) {
                QThread::yieldCurrentThread();
            }
            return *tries;
        };
        std::vector<int> answers;
        const auto keep = [&](const Result<int>& answer) { answers.push_back(answer.value()); };
        explainer.ask({this, 0}, endlessAtFirst, keep, Explainer::Pace::Patient);
        explainer.ask({this, 1}, [](Rewind&) { return Result<int>(-1); }, keep, Explainer::Pace::Hasty);
        QVERIFY(QSignalSpy(&explainer, &Explainer::idle).wait(patienceMs));
        QCOMPARE(answers, (std::vector{-1, 2}));
    }
};

YARNSCOPE_TEST(TestReopenedRun)

} // namespace yarnscope

#include "test_reopened_run.moc"
