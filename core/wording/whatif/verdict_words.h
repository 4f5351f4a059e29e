#pragma once

#include "core/analysis/whatif/comparison.h"

#include <QStringList>

namespace yarnscope::whatif {

struct VerdictLine {
    Trend trend = Trend::Same;
    /// Whole sentences.
    QString text;
};

struct VerdictText {
    /// Who loses and who gains.
    QString headline;
    /// The losers come first.
    std::vector<VerdictLine> lines;
};

VerdictText describeVerdict(const Comparison& comparison, const Variant& variant);

/// Why the verdict is in doubt; empty if it is not. It is shown before the verdict.
QString describeDoubt(const Comparison& comparison);

/// Where and how the runs part, or that they do not.
QString describeDivergence(const Variant& variant);

/// How well the baseline repeats the recording; empty if there is none.
QString describeBaselineError(const Comparison& comparison);

/// What means and ranges stand for; empty with one seed.
QString describeSeeds(const Comparison& comparison);

/// What the fork assumed, and what else limits this variant's answer.
std::vector<Notice> caveatsOf(const Comparison& comparison, const Variant& variant);

/// One line for each change.
QStringList describeChanges(const Plan& plan);
/// Whether refreshQueues is enough; empty if no setting changes.
QString describeRollout(Rollout rollout);

/// Without Hadoop's long prefixes.
QString shortKey(const std::string& key);
/// What tells a variant of a sweep from the others: "root.a.capacity = 30, root.b.capacity = 70".
QString nameOf(const Variant& variant);

} // namespace yarnscope::whatif
