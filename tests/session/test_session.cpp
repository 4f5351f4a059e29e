#include "core/recording/storage/database.h"
#include "core/session/session.h"
#include "core/session/settings_sheet.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <numeric>

namespace yarnscope {

using namespace std::chrono_literals;

class TestSession : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 120'000;

    testing::ScratchFolder m_folder;
    std::unique_ptr<Session> m_session;

    template <class Signal>
    bool waitFor(Signal signal)
    {
        return QSignalSpy(m_session.get(), signal).wait(patienceMs);
    }

    bool settle() { return m_session->isSettled() || waitFor(&Session::settled); }

    bool runUntil(Millis time)
    {
        m_session->runUntil(time);
        return settle();
    }

    [[nodiscard]] const SessionStatus& status() const { return m_session->status(); }
    [[nodiscard]] const QueueRow& root() const { return m_session->frame()->cluster->queues.at(0); }

    static ApplicationSpec smallJob(const std::string& queue)
    {
        return {.name = "mine",
                .queue = queue,
                .stages = {{.size = Resource::of(1024, 1), .duration = Distribution::fixed(1000)}}};
    }

private slots:
    void init()
    {
        m_session = std::make_unique<Session>();
        m_session->setSeries({.viewport = {.pixels = 200}});
        m_session->setTimeline({.viewport = {.pixels = 400}, .rows = {.count = 1000}});
        m_session->setOverviewPixels(50);
        m_session->open({.example = "reclaim"}, Session::Start::Paused);
        QVERIFY(status().loading && !m_session->isSettled());
        QVERIFY(settle());
    }

    void cleanup() { m_session.reset(); }

    void opensPausedWithAFirstFrame()
    {
        QCOMPARE(status().mode, Mode::Simulated);
        QCOMPARE(status().playback, Playback::Paused);
        QCOMPARE(status().seed, 1);
        QVERIFY(root().share.guaranteed == m_session->frame()->cluster->capacity);
        QCOMPARE(m_session->frame()->cluster->preemptionEnabled, true);
        QCOMPARE(m_session->frame()->series->queues.size(), root().children.size());
    }

    void runsToTheEndAndShowsEveryKill()
    {
        QSignalSpy frames(m_session.get(), &Session::frameReady);
        bool onGuiThread = true;
        connect(
            m_session.get(), &Session::frameReady, m_session.get(),
            [&] { onGuiThread = onGuiThread && QThread::currentThread() == thread(); }, Qt::DirectConnection);
        m_session->setSpeed(flatOut);
        m_session->run();
        QVERIFY(settle());
        QVERIFY(onGuiThread && !frames.isEmpty());
        QCOMPARE(status().playback, Playback::Finished);
        const FramePtr frame = m_session->frame();
        QVERIFY(frame->recorded == status().recorded && frame->live);

        std::int64_t marked = 0;
        for (const TimelineGroup& group : frame->timeline->groups) {
            for (const TimelineRow& row : group.rows) {
                for (const PreemptionMark& mark : row.marks) {
                    marked += mark.kind == MarkKind::Killed ? mark.count : 0;
                }
            }
        }
        const std::vector<double>& kills = frame->overview->cluster.of(Tally::Killed);
        QVERIFY(root().totals.killed > 0);
        QCOMPARE(marked, root().totals.killed);
        QCOMPARE(std::reduce(kills.begin(), kills.end()), root().totals.killed);
    }

    void pausesAndStepsInRealTime()
    {
        m_session->setSpeed(1);
        m_session->run();
        QVERIFY(waitFor(&Session::frameReady));
        m_session->pause();
        QCOMPARE(status().playback, Playback::Paused);
        QVERIFY(settle());
        const Millis paused = status().recorded.end;
        QVERIFY(paused > 0ms && status().playback == Playback::Paused);
        m_session->step();
        QVERIFY(settle());
        QVERIFY(m_session->frame()->cursor > paused);
    }

    void theLatestWishWinsAndNothingIsSentWithoutAChange()
    {
        QVERIFY(runUntil(120s));
        const FramePtr before = m_session->frame();
        QSignalSpy frames(m_session.get(), &Session::frameReady);
        for (int second = 1; second <= 60; ++second) {
            m_session->setCursor(std::chrono::seconds(second));
        }
        QVERIFY(settle());
        QCOMPARE(frames.size(), 1);
        QVERIFY(m_session->frame()->cursor == 60s && !m_session->frame()->live);
        QVERIFY(m_session->frame()->series == before->series && m_session->frame()->timeline == before->timeline);

        m_session->setCursor(5s);
        m_session->setCursor(60s);
        QVERIFY(settle());
        QCOMPARE(frames.size(), 1);
    }

    void thePastIsWhatWasLiveAndSharesUnchangedRows()
    {
        QVERIFY(runUntil(100s));
        const auto live = m_session->frame()->cluster;
        QVERIFY(runUntil(24h));
        const auto atEnd = m_session->frame()->cluster;
        m_session->setCursor(100s);
        QVERIFY(settle());
        const auto past = m_session->frame()->cluster;
        QVERIFY(QueueRecord(root()) == live->queues[0]);
        QVERIFY(std::ranges::equal(past->applications, live->applications, [](auto& a, auto& b) { return *a == *b; }));
        QVERIFY(past->settings == live->settings);

        m_session->setCursor(status().recorded.end - 1ms);
        QVERIFY(settle());
        const auto& rows = m_session->frame()->cluster->applications;
        for (const ApplicationRow& row : atEnd->applications) {
            QCOMPARE(rows.at(row->ordinal) == row, row->ended < status().recorded.end);
        }
    }

    void findsAndDescribes()
    {
        QVERIFY(runUntil(60s));
        const NodeRow node = m_session->frame()->cluster->nodes.front();
        const ContainerId id = node.containers.at(0).id;
        QVERIFY(runUntil(24h));
        m_session->find(" " + toString(id));
        m_session->setSelection(id);
        QVERIFY(settle());
        QVERIFY(m_session->frame()->matches->found.at(0).subject == Selection(id));
        const auto details = std::get<ContainerDetails>(*m_session->frame()->details);
        QCOMPARE(details.nodeName, node.name);
        QCOMPARE(details.events.back().step, ContainerStep::Finished);
        QVERIFY(m_session->frame()->timeline->selectedRow);

        m_session->find("ADHOC");
        m_session->setSelection(id.application);
        QVERIFY(settle());
        QCOMPARE(m_session->frame()->matches->found.at(0).label, "root.adhoc");
        QCOMPARE(std::get<ApplicationDetails>(*m_session->frame()->details).application->attempts.size(), 1);
    }

    void takesChangesAndKeepsThem()
    {
        QVERIFY(runUntil(30s));
        const std::string node = m_session->frame()->cluster->nodes.front().name;
        m_session->intervene(change::LoseNode{node});
        m_session->intervene(change::Submit{smallJob("adhoc")});
        m_session->intervene(change::LoseNode{"no-such-node"});
        QVERIFY(waitFor(&Session::failed));
        QVERIFY(runUntil(31s));
        QVERIFY(m_session->frame()->cluster->nodes.front().removed == 30s);
        QCOMPARE(m_session->frame()->cluster->applications.back()->name, "mine");

        m_session->saveAs(m_folder.path("changed"));
        QVERIFY(waitFor(&Session::saved));
        const Database saved(m_folder.path("changed"), Database::Access::Read);
        Statement count = saved.prepare("SELECT count(*) FROM interventions WHERE time_ms = 30000");
        QVERIFY(count.next());
        QCOMPARE(count.take<int>(), 2);
    }

    void aSettingThatTheUserChangedIsNoDefault()
    {
        const std::string key = "yarn.scheduler.capacity.root.batch.ordering-policy";
        m_session->intervene(change::Settings{.set = {{key, {"fair"}}}});
        QVERIFY(runUntil(1s));
        const ClusterView& cluster = *m_session->frame()->cluster;
        std::vector<SettingsLine> lines =
            settingsSheet(*cluster.settings, HadoopVersion::V3_4_1, checkedClusterOf(cluster), {});
        std::erase_if(lines, [&](const SettingsLine& line) { return line.finding || line.key.toStdString() != key; });
        QCOMPARE(lines.size(), 1);
        QCOMPARE(lines.front().value, u"fair");
        QCOMPARE(lines.front().source, SettingSource::Set);
        QCOMPARE(lines.front().origin.file, "changed here");
    }

    void savesInMidRunAndReopens()
    {
        const std::string path = m_folder.path("saved");
        QVERIFY(runUntil(90s));
        const QueueRecord atSave = root();
        QVERIFY(status().unsaved);
        m_session->saveAs(m_folder.path("missing/saved"));
        QVERIFY(waitFor(&Session::failed));
        m_session->saveAs(path);
        QVERIFY(waitFor(&Session::saved));
        QVERIFY(!status().unsaved && status().path == path);
        QVERIFY(runUntil(95s) && status().unsaved);

        m_session->open({.files = {path}});
        QVERIFY(settle());
        QVERIFY(status().mode == Mode::Replay && status().recorded.end == 90s && !status().unsaved);
        QVERIFY(atSave == root());
        m_session->saveAs(path);
        QVERIFY(waitFor(&Session::saved));

        m_session->restart(Session::Start::Paused);
        QVERIFY(settle() && runUntil(90s));
        QVERIFY(status().mode == Mode::Simulated && atSave == root());
    }

    void restartsWithoutTheUsersChanges()
    {
        m_session->setSpeed(7);
        m_session->intervene(change::LoseNode{m_session->frame()->cluster->nodes.front().name});
        m_session->setSelection(rootQueue);
        m_session->restart(Session::Start::Paused);
        QVERIFY(settle());
        QVERIFY(!m_session->frame()->cluster->nodes.front().removed);
        QVERIFY(std::holds_alternative<std::monostate>(*m_session->frame()->details));
        QCOMPARE(status().speed, 7);
    }

    void whatWasOpenStaysOpen()
    {
        const FramePtr frame = m_session->frame();
        const std::string cut = m_folder.write("cut", QByteArray("SQLite format 3\0", 16));
        for (const std::string& bad : {m_folder.path("missing.yaml"), cut}) {
            QSignalSpy failures(m_session.get(), &Session::openFailed);
            m_session->open({.files = {bad}});
            QVERIFY(failures.wait(patienceMs));
            QCOMPARE(failures[0][0].value<Notice>().origin.file, bad);
            QVERIFY(m_session->isSettled() && m_session->frame() == frame);
        }
        QVERIFY(runUntil(10s) && m_session->frame()->cursor == 10s);
    }

    void aLaterOpeningOvertakesAnEarlier()
    {
        QSignalSpy openings(m_session.get(), &Session::opened);
        m_session->open({.example = "reclaim", .seed = "2"});
        m_session->open({.example = "reclaim", .seed = "3"}, Session::Start::Paused);
        QVERIFY(settle());
        QCOMPARE(openings.size(), 1);
        QCOMPARE(status().seed, 3);
    }

    void closesInMidRun()
    {
        m_session->run();
        QVERIFY(waitFor(&Session::frameReady));
        m_session->saveAs(m_folder.path("last"));
        m_session->close();
        QVERIFY(status().mode == Mode::Closed && !m_session->frame());
        m_session->run();
        QCOMPARE(status().playback, Playback::Paused);
        m_session.reset();
        QVERIFY(QFile::exists(QString::fromStdString(m_folder.path("last"))));
    }
};

YARNSCOPE_TEST(TestSession)

} // namespace yarnscope

#include "test_session.moc"
