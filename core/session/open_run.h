#pragma once

#include "core/session/frame_builder.h"
#include "core/session/recovery/run_folder.h"
#include "core/session/simulated_run.h"

namespace yarnscope {

/// What a Session has open. Each part is used by one thread only.
struct OpenRun {
    /// Where a simulation records until it is saved. It comes first so that it is removed last.
    std::unique_ptr<RunFolder> folder;
    /// The source thread's. Null in a replay.
    std::unique_ptr<SimulatedRun> simulation;
    /// The reader thread's.
    std::unique_ptr<FrameBuilder> frames;

    // These never change, so any thread may read them.
    SessionStatus initialStatus;
    std::optional<LoadedInputs> inputs;
};

using OpenedRun = Result<std::shared_ptr<OpenRun>>;
/// Called on the writer's thread when the recording has grown.
using CommitListener = std::function<void()>;

/// A run with nothing but a folder, and the path in it to record to.
OpenedRun createTemporaryRun();
std::string temporaryPathOf(const OpenRun& run);
/// Gives the run its frames and the status that the recording itself tells.
OpenedRun showRecording(const std::shared_ptr<OpenRun>& run, const InputRequest& request, const std::string& path);

/// These read files and take their time, so keep them off the GUI thread.
/// `goOn` hears how far an import is, or nothing while the files are still being found. It returns false to cancel.
OpenedRun openRun(const InputRequest& request, const CommitListener& onCommit,
                  const std::function<bool(std::optional<double>)>& goOn = {});
/// The same simulation afresh, whether `run` is that simulation or a replay of it.
OpenedRun rerun(const OpenRun& run, const CommitListener& onCommit);

} // namespace yarnscope
