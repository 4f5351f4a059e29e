#include "widgets/teach/lesson_page.h"

#include "core/session/status.h"
#include "core/session/teaching/lesson_player.h"
#include "core/wording/expectations.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {

namespace {

class LessonPages {
    Q_DECLARE_TR_FUNCTIONS(LessonPages)

public:
    static LessonPage stop(const LessonPlayer& player, const SessionStatus& status)
    {
        const std::vector<LessonStop>& stops = player.lesson()->stops;
        const LessonStop& stop = stops[player.stop()];
        const bool asks = player.phase() == LessonPlayer::Phase::Question;
        const bool isChanged = !status.changes->empty();
        return {.heading =
                    (asks ? tr("Question %1 of %2") : tr("Answer %1 of %2")).arg(player.stop() + 1).arg(stops.size()),
                .remark = isChanged ? tr("You have changed the run, so it may differ from the text.") : QString(),
                .text = lessonText(asks ? stop.question : stop.answer)};
    }

    static LessonPage challenge(const LessonPlayer& player)
    {
        const Challenge& challenge = *player.lesson()->challenge;
        const bool answers = player.showsSolution() && !challenge.answer.empty();
        LessonPage page{.heading = player.showsSolution() ? tr("One solution") : tr("Challenge"),
                        .remark = tr("It is marked at %1.").arg(formatClock(challenge.until)),
                        .text = lessonText(answers ? challenge.answer : challenge.task)};
        if (!player.mark()) {
            for (const Expectation& goal : challenge.goals) {
                page.goals.push_back({tr("%1: %2").arg(describeMeasure(goal), describeWanted(goal))});
            }
            return page;
        }
        const ChallengeMark& mark = *player.mark();
        page.heading = mark.isPassed() ? tr("Solved") : tr("Not solved");
        page.mood = mark.isPassed() ? LessonPage::Mood::Good : LessonPage::Mood::Bad;
        page.remark.clear();
        for (const Judgement& judgement : mark.judgements) {
            const Expectation& goal = judgement.expectation;
            const QString measure = describeMeasure(goal);
            page.goals.push_back(
                {judgement.met ? tr("%1: %2").arg(measure, describeFound(judgement))
                               : tr("%1: %2, wanted %3").arg(measure, describeFound(judgement), describeWanted(goal)),
                 judgement.met});
        }
        for (const ChangeKind kind : mark.forbidden) {
            page.goals.push_back({describeForbidden(kind), false});
        }
        return page;
    }
};

} // namespace

LessonPage lessonPageOf(const LessonPlayer& player, const SessionStatus& status)
{
    switch (player.phase()) {
    case LessonPlayer::Phase::NoLesson:
        return {.heading = lessonText(status.title), .text = lessonText(status.description)};
    case LessonPlayer::Phase::Introduction:
        return {.heading = lessonText(status.title), .text = lessonText(player.lesson()->introduction)};
    case LessonPlayer::Phase::Question:
    case LessonPlayer::Phase::Answer:
        return LessonPages::stop(player, status);
    default:
        return LessonPages::challenge(player);
    }
}

} // namespace yarnscope
