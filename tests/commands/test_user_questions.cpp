#include "tests/commands/program.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace yarnscope {

/// The scenarios of tests/questions, each made from a problem that somebody reported on a real cluster.
class TestUserQuestions : public QObject {
    Q_OBJECT

    using Words = std::vector<std::string>;

    static constexpr int gibibyte = 1024;

    static QJsonDocument jsonOf(Words words, const Words& more)
    {
        words.insert(words.end(), more.begin(), more.end());
        words.emplace_back("--json");
        const testing::ProgramRun run = testing::runProgram(words);
        QTest::qVerify(run.status == 0, "the command succeeds", run.errors.constData(), __FILE__, __LINE__);
        return QJsonDocument::fromJson(run.output);
    }

    /// Returns the run's summary. The questions that follow are about this run.
    QJsonDocument simulate(const std::string& name, const Words& options = {})
    {
        m_recording = m_folder.path(std::to_string(++m_runs) + ".yarnscope");
        return jsonOf({"simulate", YARNSCOPE_TESTS_DIR "/questions/" + name + ".yaml", "--output", m_recording},
                      options);
    }

    [[nodiscard]] QJsonValue why(const std::string& application, const Words& options = {}) const
    {
        return jsonOf({"why", m_recording, "--application", application}, options)[0];
    }

    [[nodiscard]] QJsonArray findings() const { return jsonOf({"why", m_recording, "--findings"}, {}).array(); }

    static QJsonValue firstWith(const QJsonArray& objects, QStringView key, QStringView value)
    {
        for (const QJsonValue object : objects) {
            if (object[key].toString().endsWith(value)) {
                return object;
            }
        }
        return QJsonValue::Undefined;
    }

    static bool says(const QJsonValue& text, QStringView part) { return text.toString().contains(part); }

    testing::ScratchFolder m_folder;
    std::string m_recording;
    int m_runs = 0;

private slots:
    void case01TheMasterLimitComparesMemoryAlone()
    {
        simulate("01-master-limit");
        const QJsonValue wait = why("shell");
        QCOMPARE(wait[u"reason"], u"master-limit"_qs);
        QCOMPARE(wait[u"held"], QJsonObject({{u"memory"_qs, 10240}, {u"vcores"_qs, 4}}));
        QCOMPARE(wait[u"size"][u"memory"], 2560);
        QCOMPARE(wait[u"limit"], QJsonObject({{u"memory"_qs, 11264}, {u"vcores"_qs, 1}}));
        QCOMPARE(wait[u"resource"], u"memory"_qs);
        QVERIFY(says(wait[u"basis"], u"Only memory is compared"));
        QCOMPARE(wait[u"holders"].toArray().size(), 4);
        QCOMPARE(wait[u"others"][0][u"reason"], u"user-master-limit"_qs);
        QCOMPARE(wait[u"others"][0][u"limit"][u"memory"], 11264);
        QCOMPARE(wait[u"fixes"][0][u"value"], u"0.11"_qs);
    }

    void case02RoundedUpMastersFillTheirShare()
    {
        simulate("02-rounded-masters");
        const QJsonValue wait = why("job-11");
        QCOMPARE(wait[u"reason"], u"master-limit"_qs);
        QCOMPARE(wait[u"size"][u"memory"], 4 * gibibyte);
        QCOMPARE(wait[u"held"][u"memory"], 40 * gibibyte);
        QCOMPARE(wait[u"limit"][u"memory"], 40 * gibibyte);
        QVERIFY(says(wait[u"basis"], u"10% of the 400 GiB"));
        QVERIFY(says(wait[u"basis"], u"rounded up to the minimum allocation of 4 GiB"));
    }

    void case05WithoutNodesThereIsNoQueueAdvice()
    {
        simulate("05-no-nodes");
        const QJsonValue wait = why("project");
        QCOMPARE(wait[u"reason"], u"no-usable-nodes"_qs);
        QCOMPARE(wait[u"others"].toArray().size(), 0);
        QCOMPARE(wait[u"fixes"].toArray().size(), 1);
        QCOMPARE(wait[u"fixes"][0][u"add_node"][u"memory"], 1024);
        QCOMPARE(findings().size(), 1);
        QCOMPARE(findings().at(0)[u"code"], u"no-usable-nodes"_qs);
    }

    void case07OneUserStopsAtTheGuarantee()
    {
        simulate("07-user-limit-factor");
        const QJsonValue wait = why("train", {"--at", "50s"});
        QCOMPARE(wait[u"reason"], u"user-limit"_qs);
        QCOMPARE(wait[u"limit"][u"memory"], 90 * gibibyte);
        // Hadoop tests the limit before it adds the container, so a user ends one above it.
        QCOMPARE(wait[u"held"][u"memory"], 91 * gibibyte);
        QCOMPARE(wait[u"fixes"][0][u"key"], u"yarn.scheduler.capacity.root.default.user-limit-factor"_qs);
        QCOMPARE(wait[u"fixes"][0][u"value"], u"1.1"_qs);
        QCOMPARE(why("other")[u"reason"], u"cluster-full"_qs);
        QCOMPARE(why("other")[u"free"][u"memory"], 0);
    }

    void case08UsersHeldByTheMasterLimitAreNotCounted()
    {
        simulate("08-users-who-run-nothing");
        QCOMPARE(why("held-1")[u"reason"], u"master-limit"_qs);
        QCOMPARE(why("held-2")[u"reason"], u"master-limit"_qs);
        const QJsonValue wait = why("early");
        QCOMPARE(wait[u"reason"], u"user-limit"_qs);
        QCOMPARE(wait[u"users"], 2);
        QCOMPARE(wait[u"users_left_out"], 2);
        // Among four users it would be 26 GiB, which would also have stopped the second at 27.
        QCOMPARE(wait[u"limit"][u"memory"], 51 * gibibyte);
        QCOMPARE(firstWith(why("late")[u"holders"].toArray(), u"name", u"late")[u"amount"][u"memory"], 30 * gibibyte);
    }

    void case13RoomInTotalIsOnNoOneNode()
    {
        simulate("13-fragmentation");
        const QJsonValue wait = why("big");
        QCOMPARE(wait[u"reason"], u"does-not-fit"_qs);
        QCOMPARE(wait[u"free"][u"memory"], 28 * gibibyte);
        QCOMPARE(wait[u"free"][u"vcores"], 28);
        QCOMPARE(wait[u"largest_free"][u"memory"], 14 * gibibyte);
        QCOMPARE(wait[u"nodes"], 2);
    }

    void case17PreemptionStopsAtTheGuarantee()
    {
        QCOMPARE(simulate("17-no-balancing")[u"containers_killed"], 0);
        const QJsonValue wait = why("modest");
        QCOMPARE(wait[u"reason"], u"cluster-full"_qs);
        QCOMPARE(wait[u"holders"][0][u"amount"][u"memory"], 70 * gibibyte);
        QCOMPARE(wait[u"holders"][1][u"amount"][u"memory"], 30 * gibibyte);
        QCOMPARE(wait[u"preemption"][u"reasons"][0][u"reason"], u"asker-at-guarantee"_qs);
        QVERIFY(says(wait[u"fixes"][0][u"key"], u"preemption-to-balance-queue-after-satisfied.enabled"));
        QVERIFY(wait[u"fixes"][0][u"served_after_ms"].toInt() > 0);
    }

    void case18OneTypeWithinTheLimitVetoesPreemption()
    {
        QCOMPARE(simulate("18-one-type-not-over")[u"containers_killed"], 0);
        const QJsonValue wait = why("second");
        QCOMPARE(wait[u"reason"], u"cluster-full"_qs);
        QCOMPARE(wait[u"holders"][0][u"amount"], QJsonObject({{u"memory"_qs, 58 * gibibyte}, {u"vcores"_qs, 58}}));
        QCOMPARE(wait[u"preemption"][u"reasons"][0][u"reason"], u"type-not-over"_qs);
        QVERIFY(says(wait[u"preemption"][u"reasons"][0][u"sentence"], u"ana holds 58 GiB/58 vcore"));
        QVERIFY(says(wait[u"preemption"][u"reasons"][0][u"sentence"], u"a user limit of 30 GiB/300 vcore"));
        QVERIFY(says(wait[u"fixes"][0][u"key"], u"intra-queue-preemption.conservative-drf"));
        QCOMPARE(wait[u"fixes"][0][u"value"], u"false"_qs);
    }

    void case19DemandAndUsageAreInDifferentPartitions()
    {
        QCOMPARE(simulate("19-borrowed-partition")[u"containers_killed"], 0);
        const QJsonValue wait = why("second");
        QCOMPARE(wait[u"reason"], u"cluster-full"_qs);
        QCOMPARE(wait[u"holders"][0][u"name"], u"first"_qs);
        QCOMPARE(wait[u"holders"][0][u"amount"][u"memory"], 22 * gibibyte);
        QCOMPARE(wait[u"preemption"][u"reasons"][0][u"reason"], u"other-partition"_qs);
    }

    void case20AGuaranteeCutToNoVcoresIsPreemptedForNobody()
    {
        QCOMPARE(simulate("20-preempted-for-nobody")[u"containers_killed"], 0);
        QCOMPARE(findings().size(), 0);
        const int killed = simulate("20-preempted-for-nobody", {"--hadoop", "3.3.6"})[u"containers_killed"].toInt();
        QCOMPARE(killed, 9);
        const QJsonValue loop = findings().at(0);
        QCOMPARE(loop[u"code"], u"preemption-loop"_qs);
        QCOMPARE(loop[u"name"], u"hive"_qs);
        const QJsonArray rows =
            QJsonDocument::fromJson(
                testing::runProgram({"export", m_recording, "--table", "round-queues", "--format", "json"}).output)
                .array();
        const QJsonValue low = firstWith(rows, u"queue", u"root.low");
        QCOMPARE(low[u"guaranteed_vcores"], 0);
        QCOMPARE(low[u"norm_vcores"], 0);
        QCOMPARE(low[u"ideal_vcores"], 0);
        QCOMPARE(loop[u"killed"], killed);
    }

    void case21TheSpaceReturnsToTheVictim()
    {
        const int killed = simulate("21-handed-straight-back")[u"containers_killed"].toInt();
        QVERIFY(killed >= 10);
        QCOMPARE(why("urgent")[u"reason"], u"master-limit"_qs);
        const QJsonValue loop = findings().at(0);
        QCOMPARE(loop[u"code"], u"preemption-loop"_qs);
        QCOMPARE(loop[u"name"], u"victim"_qs);
        QCOMPARE(loop[u"killed"], killed);
        QCOMPARE(loop[u"returned"], killed);
        QCOMPARE(findings().at(1)[u"reason"], u"master-limit"_qs);
    }

    void case24OnlyTheDominantCalculatorCountsCores()
    {
        QCOMPARE(simulate("24-one-vcore")[u"containers_allocated"], 11);
        const QJsonValue asked = why("spark", {"--at", "2s"});
        QCOMPARE(asked[u"size"], QJsonObject({{u"memory"_qs, 4 * gibibyte}, {u"vcores"_qs, 1}}));

        const std::string dominant = "yarn.scheduler.capacity.resource-calculator="
                                     "org.apache.hadoop.yarn.util.resource.DominantResourceCalculator";
        QCOMPARE(simulate("24-one-vcore", {"--set", dominant})[u"containers_allocated"], 4);
        const QJsonValue wait = why("spark");
        QCOMPARE(wait[u"reason"], u"cluster-full"_qs);
        QCOMPARE(wait[u"resource"], u"vcores"_qs);
        QCOMPARE(wait[u"size"][u"vcores"], 4);
        QCOMPARE(wait[u"free"][u"vcores"], 3);
    }

    void case30AMaximumOfMinusOneIsNoLimit()
    {
        simulate("30-maximum-minus-one");
        const QJsonValue wait = why("borrower");
        QCOMPARE(wait[u"reason"], u"cluster-full"_qs);
        QCOMPARE(wait[u"others"].toArray().size(), 0);
        QCOMPARE(wait[u"holders"][0][u"amount"][u"memory"], 100 * gibibyte);
    }
};

YARNSCOPE_TEST(TestUserQuestions)

} // namespace yarnscope

#include "test_user_questions.moc"
