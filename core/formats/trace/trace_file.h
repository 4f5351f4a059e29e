#pragma once

#include "core/formats/trace/trace.h"
#include "core/formats/trace/trace_model.h"

namespace yarnscope {

/// Whether JSON that starts like this is of SLS, SYNTH, Rumen or DynoYARN.
bool looksLikeJsonTrace(std::string_view start);

/// Reads those, and SWIM.
Result<Trace> readTrace(std::string_view text, const std::string& file, const TraceModel& model,
                        const ResourceTypes& types);

} // namespace yarnscope
