#pragma once

#include "core/analysis/rounds/container_end.h"
#include "core/analysis/rounds/logged_weights.h"
#include "core/formats/script/json_object.h"

namespace yarnscope {

struct KillScore;

/// The fields that every element of `rounds --json` has.
void writeRoundEntry(JsonObject& object, const RoundList& list, const RoundEntry& round, const ResourceTypes& types);
void writeLoggedWeights(JsonObject& owner, const LoggedWeights& weights, const ResourceTypes& types);
/// The further fields of `rounds --round N --json`.
void writeRoundStory(JsonObject& object, const RoundStory& story);
void writeContainerEnd(JsonObject& object, const ContainerEnd& end);
void writeKillScore(JsonObject& owner, const KillScore& score);

} // namespace yarnscope
