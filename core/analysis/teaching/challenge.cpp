#include "core/analysis/teaching/challenge.h"

#include <algorithm>

namespace yarnscope {

Result<ChallengeMark> markChallenge(const std::shared_ptr<const Scenario>& scenario, std::vector<TimedChange> changes)
{
    const Challenge& challenge = *scenario->lesson->challenge;
    std::erase_if(changes, [&](const TimedChange& timed) { return timed.at >= challenge.until; });
    ChallengeMark mark;
    for (const TimedChange& timed : changes) {
        const ChangeKind kind = kindOf(timed.change);
        if (std::ranges::count(challenge.allowed, kind) + std::ranges::count(mark.forbidden, kind) == 0) {
            mark.forbidden.push_back(kind);
        }
    }
    return judgeRun(scenario, challenge.goals, changes).map([&](std::vector<Judgement> judgements) {
        mark.judgements = std::move(judgements);
        return mark;
    });
}

std::vector<TimedChange> solutionOf(const Challenge& challenge)
{
    std::vector<TimedChange> changes;
    std::ranges::transform(challenge.solution, std::back_inserter(changes),
                           [&](const Change& change) { return TimedChange{.at = challenge.at, .change = change}; });
    return changes;
}

std::vector<Millis> pausesOf(const Lesson& lesson)
{
    std::vector<Millis> pauses;
    std::ranges::transform(lesson.stops, std::back_inserter(pauses), &LessonStop::at);
    if (lesson.challenge) {
        pauses.insert(pauses.end(), {lesson.challenge->at, lesson.challenge->until});
    }
    return pauses;
}

} // namespace yarnscope
