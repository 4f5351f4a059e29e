#pragma once

#include "core/model/properties.h"
#include "core/model/workload.h"

namespace yarnscope {

/// What is assumed where a trace is silent. Each value is a setting whose name starts with "yarnscope.trace.", or
/// one of the Scheduler Load Simulator's own.
struct TraceModel {
    /// Empty leaves the choice to the trace and the configuration.
    std::vector<std::string> queues;
    std::int64_t users = 10;
    WhenWarned whenWarned = WhenWarned::Ignore;

    // SWIM
    std::int64_t mapInputMiB = 128;
    std::int64_t reduceInputMiB = 1024;
    Resource map = Resource::of(4096, 1);
    Resource reduce = Resource::of(8192, 1);
    Resource master = Resource::of(2048, 1);
    /// What a task takes besides its data, and how much data it gets through in a second.
    Millis taskOverhead{10'000};
    std::int64_t throughputMiB = 2;
    /// How far a task's duration may lie from the mean, as a share of it.
    double spread = 0.2;
    /// How many hosts hold a map's input; 0 for no preference.
    int replicas = maxReplicas;

    /// What 1 stands for in a SYNTH task's time. If not given, that depends on the dialect.
    std::optional<Millis> synthTimeUnit;

    // SLS, and the other JSON traces where they give no size
    Resource slsNode = Resource::of(10240, 10);
    Resource slsContainer = Resource::of(1024, 1);
    Resource slsMaster = Resource::of(1024, 1);

    /// Takes the "yarnscope." settings out of `properties`, since they are not Hadoop's. Unknown ones are noted.
    static Result<TraceModel> takeFrom(Properties& properties, std::vector<Notice>& notes);
};

} // namespace yarnscope
