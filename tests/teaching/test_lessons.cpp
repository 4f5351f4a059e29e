#include "core/analysis/teaching/challenge.h"
#include "core/formats/inputs/examples.h"
#include "tests/support/registry.h"
#include "tests/teaching/judging.h"

#include <QRegularExpression>
#include <QTest>

namespace yarnscope {

using testing::unmetIn;

/// Every bundled lesson must be true.
class TestLessons : public QObject {
    Q_OBJECT

    static void addLessons()
    {
        QTest::addColumn<QString>("name");
        for (const Example& lesson : bundledLessons()) {
            QTest::newRow(lesson.name.c_str()) << QString::fromStdString(lesson.name);
        }
    }

    static LoadedInputs lessonInHand()
    {
        QFETCH(QString, name);
        return loadInputs({.example = name.toStdString()}).value();
    }

    static std::vector<TimedChange> madeAt(Millis time, const std::vector<Change>& changes)
    {
        return solutionOf({.at = time, .solution = changes});
    }

private slots:
    void theTenSubjectsAreThere()
    {
        QStringList names;
        for (const Example& lesson : bundledLessons()) {
            names += QString::fromStdString(lesson.name).section(u'-', 1);
        }
        QCOMPARE(names.join(u' '),
                 QStringLiteral("borrowing reclaiming master-limit user-limits fifo-and-fair locality "
                                "reservations partitions dominant-resources restart"));
    }

    void runsToEveryPauseWithoutANote_data() { addLessons(); }

    void runsToEveryPauseWithoutANote()
    {
        const LoadedInputs inputs = lessonInHand();
        const Lesson& lesson = *inputs.scenario->lesson;
        QVERIFY(inputs.notes.empty());
        QVERIFY(lesson.stops.size() >= 2 && lesson.challenge && !lesson.challenge->answer.empty());
        Simulation simulation(inputs.scenario);
        simulation.runUntil(lesson.challenge->at);
        QVERIFY(!simulation.isFinished() && simulation.notices().empty());
    }

    void whatItClaimsIsTrue_data() { addLessons(); }

    void whatItClaimsIsTrue()
    {
        const auto scenario = lessonInHand().scenario;
        for (const LessonStop& stop : scenario->lesson->stops) {
            QVERIFY2(!stop.claims.empty(), stop.question.c_str());
        }
        QCOMPARE(unmetIn(judgeRun(scenario, expectationsOf(*scenario)).value()), QString());
    }

    void itsChallengeFailsAsGiven_data() { addLessons(); }

    void itsChallengeFailsAsGiven()
    {
        const ChallengeMark mark = markChallenge(lessonInHand().scenario, {}).value();
        QVERIFY(!mark.isPassed() && mark.forbidden.empty());
        QVERIFY(std::ranges::none_of(mark.judgements, &Judgement::subjectUnknown));
    }

    void itsChallengeCanBeSolved_data() { addLessons(); }

    void itsChallengeCanBeSolved()
    {
        const auto scenario = lessonInHand().scenario;
        const Challenge& challenge = *scenario->lesson->challenge;
        const ChallengeMark mark = markChallenge(scenario, solutionOf(challenge)).value();
        QCOMPARE(unmetIn(mark.judgements), QString());
        QVERIFY(mark.isPassed());
        QCOMPARE(unmetIn(judgeRun(scenario, challenge.claims, solutionOf(challenge)).value()), QString());
    }

    void itsMistakesFailAsItSays_data() { addLessons(); }

    void itsMistakesFailAsItSays()
    {
        const auto scenario = lessonInHand().scenario;
        const Challenge& challenge = *scenario->lesson->challenge;
        for (const Mistake& mistake : challenge.mistakes) {
            const std::vector<TimedChange> changes = madeAt(challenge.at, mistake.changes);
            QVERIFY(!areAllMet(markChallenge(scenario, changes).value().judgements));
            QCOMPARE(unmetIn(judgeRun(scenario, mistake.claims, changes).value()), QString());
        }
    }

    void eachAmountInATextIsClaimed_data() { addLessons(); }

    /// So that a figure cannot be changed in the text alone.
    void eachAmountInATextIsClaimed()
    {
        const auto scenario = lessonInHand().scenario;
        const Lesson& lesson = *scenario->lesson;
        std::vector<Expectation> claims = expectationsOf(*scenario);
        claims.insert(claims.end(), lesson.challenge->goals.begin(), lesson.challenge->goals.end());
        std::string text = lesson.introduction + ' ' + lesson.challenge->task;
        for (const LessonStop& stop : lesson.stops) {
            text += ' ' + stop.question + ' ' + stop.answer;
        }
        static const QRegularExpression amount(QStringLiteral("(\\d+) GiB(?! free| each)"));
        for (const QRegularExpressionMatch& match : amount.globalMatch(QString::fromStdString(text))) {
            const std::int64_t mebibytes = match.captured(1).toLongLong() * 1024;
            const auto isAbout = [mebibytes](const Expectation& claim) {
                const bool isRange = claim.least > 0 && claim.most != Expectation::unbounded;
                return unitOf(claim.measure) == MeasureUnit::Memory &&
                       (claim.least == mebibytes || claim.most == mebibytes ||
                        (isRange && claim.least < mebibytes && mebibytes < claim.most));
            };
            QVERIFY2(std::ranges::any_of(claims, isAbout), qPrintable(match.captured()));
        }
    }

    void aVersionOneFileStillMeansTheSame()
    {
        const auto scenario = loadInputs({.files = {YARNSCOPE_TESTS_DIR "/teaching/version-1.yaml"}}).value().scenario;
        QCOMPARE(expectationsOf(*scenario).size(), measureKeys.size() + 2);
        QCOMPARE(unmetIn(judgeRun(scenario, expectationsOf(*scenario)).value()), QString());
        QVERIFY(markChallenge(scenario, solutionOf(*scenario->lesson->challenge)).value().isPassed());
    }

    void aForbiddenChangeFailsEvenIfTheGoalsAreMet()
    {
        const auto scenario = loadInputs({.example = "lesson-borrowing"}).value().scenario;
        const Change cheat = change::AddNodes{{{.name = "extra", .capacity = Resource::of(20480, 10)}}};
        const ChallengeMark mark = markChallenge(scenario, madeAt(std::chrono::seconds(195), {cheat})).value();
        QCOMPARE(unmetIn(mark.judgements), QString());
        QVERIFY(!mark.isPassed() && mark.forbidden == std::vector{ChangeKind::Nodes});
    }
};

YARNSCOPE_TEST(TestLessons)

} // namespace yarnscope

#include "test_lessons.moc"
