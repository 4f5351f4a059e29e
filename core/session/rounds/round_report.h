#pragma once

#include "core/analysis/rounds/round_story.h"

#include <QStringList>

namespace yarnscope {

/// One line for each round that takes something, and a few for each run of those that do not. `sentences` has the
/// reasons of the latter, by number.
QStringList reportRounds(const RoundList& list, const std::map<std::int64_t, QString>& sentences);

/// Every step, with its parts, its settings and the table whenever that changes.
QStringList reportRound(const RoundStory& story);

} // namespace yarnscope
