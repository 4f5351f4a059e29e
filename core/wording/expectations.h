#pragma once

#include "core/analysis/teaching/referee.h"
#include "core/model/lesson.h"

#include <QString>

namespace yarnscope {

/// What is measured, and of what: "Containers killed (batch)".
QString describeMeasure(const Expectation& expectation);
/// "at most 30 s"
QString describeWanted(const Expectation& expectation);
/// What the run had instead, or as wanted.
QString describeFound(const Judgement& judgement);

/// One line with all three, and the time. The origin is left to the caller.
QString describeJudgement(const Judgement& judgement);
/// "Expectations met: 3 of 4."
QString describeScore(const std::vector<Judgement>& judgements);

/// The rule that a change of this kind has broken in a challenge.
QString describeForbidden(ChangeKind kind);

/// A lesson's title or text in the installed language. One that a trainer has written stays as it is.
QString lessonText(const std::string& text);

} // namespace yarnscope
