#pragma once

#include "core/analysis/rounds/round_settings.h"
#include "core/analysis/rounds/round_story.h"

namespace yarnscope {

/// The leaf that is asked for most, or else comes nearest to that. Null if the selector sizes nothing there.
const trace::Sizing* leadingSizing(const trace::Selection& selection, std::optional<PartitionId> partition);

/// The ruling that a step shows, if it is about a single one.
const Ruling* rulingOf(const RoundStory& story, const Step& step);

/// The queue that a step is mainly about.
std::optional<QueueId> focusOf(const RoundStory& story, const Step& step);

/// The settings that a step reads, each once. Those of a queue are the focus's.
std::vector<RoundSetting> settingsOf(const RoundStory& story, const Step& step);

} // namespace yarnscope
