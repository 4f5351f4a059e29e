#pragma once

#include "core/formats/inputs/inputs.h"

#include <functional>

namespace yarnscope {

struct OpenRun;

/// The open simulation once more, into a fresh recording. Undo, a lesson's way back and a reload are all this.
struct Retake {
    /// The user's changes to make again, in order of time. Those after `until` are left out.
    std::vector<TimedChange> changes;
    /// It runs this far, and pauses.
    Millis until{};
    /// Reads these, in place of what the run has read. A change that they do not allow is left out, with a note.
    std::optional<InputRequest> inputs;
};

/// Takes a run that has just been opened to where the retake wants it. It gives up when `isWanted` returns false.
Result<> catchUp(OpenRun& run, const Retake& retake, const std::function<bool()>& isWanted);

} // namespace yarnscope
