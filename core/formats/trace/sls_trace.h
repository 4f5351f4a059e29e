#pragma once

#include "core/formats/trace/trace.h"
#include "core/formats/trace/trace_model.h"

namespace yarnscope {

/// How many stages and listed tasks one file may give, with `job.count` multiplied out.
inline constexpr std::int64_t mostSlsEntries = 5'000'000;

/// A job file or a node file of Hadoop's Scheduler Load Simulator.
Result<Trace> readSls(std::string_view text, const std::string& file, const TraceModel& model,
                      const ResourceTypes& types);

} // namespace yarnscope
