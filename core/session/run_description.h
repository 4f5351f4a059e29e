#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/recording/reader.h"
#include "core/recording/recorder.h"

namespace yarnscope {

/// For RecordingInfo::arguments.
std::vector<std::pair<std::string, std::string>> argumentsOf(const InputRequest& request);

/// What a recording keeps of a simulation's inputs, so that it can be run again with no other file.
Recorder::Options recorderOptions(const InputRequest& request, const LoadedInputs& inputs);

/// What loading has noted, and the keys and switches that are probably mistakes.
std::vector<Notice> notesOf(const LoadedInputs& inputs);

/// The request that recorderOptions() kept.
InputRequest requestOf(const RecordingInfo& info);

} // namespace yarnscope
