#pragma once

#include "core/formats/trace/trace_builder.h"

/// Each adds what one top-level object of its kind of trace says, or throws an InputFault.
namespace yarnscope {

/// A job, a rack or a count of nodes of Hadoop's Scheduler Load Simulator.
void readSlsRecord(const JsonRecord& record, const ResourceTypes& types, TraceBuilder& trace);

/// The same simulator's description of a workload by distributions.
void readSynthWorkload(const JsonRecord& record, TraceBuilder& trace);

void readRumenJob(const JsonRecord& record, TraceBuilder& trace);
void readRumenTopology(const JsonRecord& record, TraceBuilder& trace);
void readDynoYarnApplication(const JsonRecord& record, TraceBuilder& trace);

} // namespace yarnscope
