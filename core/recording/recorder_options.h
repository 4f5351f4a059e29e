#pragma once

#include "core/model/source_text.h"
#include "core/model/time.h"
#include "core/recording/recording_info.h"

#include <functional>

namespace yarnscope {

struct RecorderOptions {
    RecordingInfo info;
    std::vector<SourceText> sources;
    /// Called on the writer's thread whenever readers can see more.
    std::function<void()> onCommit;
    /// The fewest events between two keyframes.
    std::size_t segmentEvents = 32'768;
    /// Files besides `sources` that the run reads, and that no output may replace.
    std::vector<std::string> inputs;
    /// Writes at the path itself from the start. Others can open it meanwhile, and all that was flushed survives
    /// the end of the process.
    bool inPlace = false;
    /// Forgets what is older than this, a sixteenth of it at a time, and uses the space again.
    std::optional<Millis> keep;
};

} // namespace yarnscope
