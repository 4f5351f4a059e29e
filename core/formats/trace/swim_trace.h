#pragma once

#include "core/formats/trace/trace.h"
#include "core/formats/trace/trace_model.h"

namespace yarnscope {

/// Whether one of the first lines is a job's name followed by five whole numbers.
bool looksLikeSwim(std::string_view text);

/// A SWIM workload: for each job its name, the second of its submission, the gap since the job before, and its input,
/// shuffle and output bytes. `model` turns those into maps and reduces.
Result<Trace> readSwim(std::string_view text, const std::string& file, const TraceModel& model);

} // namespace yarnscope
