#pragma once

#include "core/analysis/rounds/logged_weights.h"
#include "core/analysis/rounds/round_story.h"

#include <QStringList>

namespace yarnscope {

/// One line for each round that takes something, and a few for each run of those that do not. `sentences` has the
/// reasons of the latter, by number.
QStringList reportRounds(const RoundList& list, const std::map<std::int64_t, QString>& sentences);

/// One line for every round, with its reason and the NORM of memory that Hadoop logged under it.
QStringList reportEachRound(const RoundList& list, const std::map<std::int64_t, QString>& sentences,
                            const std::map<Millis, LoggedWeights>& weights);

/// Every step, with its parts, its settings and the table whenever that changes.
QStringList reportRound(const RoundStory& story);

} // namespace yarnscope
