#pragma once

#include "core/analysis/rounds/round_story.h"

#include <QStringList>

namespace yarnscope {

struct StepText {
    /// These two are a few words each, for an outline.
    QString title;
    QString summary;
    /// What the step does, with its numbers.
    QString sentence;
    /// The arithmetic, and what else is worth knowing.
    QStringList details;
};

StepText describeStep(const RoundStory& story, const Step& step);

/// The selector and the partition of a step, as far as the round has more than one. It may be empty.
QString placeOfStep(const RoundStory& story, const Step& step);

/// The way to a step: its place, its phase and its part, such as "Ideal shares › Pass 2 under root".
QString trailOf(const RoundStory& story, const Step& step);

/// Why the selector took this container, and not another.
QString describeChoice(const RoundTrace& round, Selector selector, const trace::Verdict& taken);

// The phases, for describeStep().
StepText describeSnapshot(const RoundTrace& round, const Step& step);
StepText describeSharing(const RoundTrace& round, const Step& step);
StepText describeInside(const RoundTrace& round, const Step& step);
StepText describePicking(const RoundStory& story, const Step& step);
StepText describeLogged(const LoggedTable& table);
StepText describeAftermath(const RoundStory& story, const Step& step);

/// A list of details ends after this many, with a count of the rest.
inline constexpr qsizetype mostDetails = 6;
void shortenDetails(QStringList& details, std::size_t count);

} // namespace yarnscope
