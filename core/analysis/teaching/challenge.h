#pragma once

#include "core/analysis/teaching/referee.h"
#include "core/model/lesson.h"

namespace yarnscope {

struct ChallengeMark {
    /// One for each goal.
    std::vector<Judgement> judgements;
    /// The kinds of change that were made although the challenge does not allow them.
    std::vector<ChangeKind> forbidden;

    [[nodiscard]] bool isPassed() const { return forbidden.empty() && areAllMet(judgements); }
};

/// Marks the challenge of the scenario's lesson, which must have one, after the learner's changes.
Result<ChallengeMark> markChallenge(const std::shared_ptr<const Scenario>& scenario, std::vector<TimedChange> changes);

/// The challenge's own solution, as the changes of a learner.
std::vector<TimedChange> solutionOf(const Challenge& challenge);

/// The times at which a lesson pauses, in order.
std::vector<Millis> pausesOf(const Lesson& lesson);

} // namespace yarnscope
