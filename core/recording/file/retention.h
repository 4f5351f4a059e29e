#pragma once

#include "core/recording/storage/database.h"

namespace yarnscope {

/// How long a segment may grow in a recording that keeps only so much, and so how much is forgotten at a time.
constexpr Millis retentionStep(Millis keep)
{
    return keep / 16;
}

/// Moves the recording's start to the last segment that begins by `time`, and returns the start. It deletes only what
/// the call before left behind, since a reader may not have caught up with this one. SQLite uses the pages again.
Millis forgetBefore(Database& database, Millis time, Millis start);

} // namespace yarnscope
