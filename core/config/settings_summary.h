#pragma once

#include "core/model/properties.h"
#include "core/model/resource.h"
#include "core/model/resource_types.h"
#include "core/model/rule_set.h"
#include "core/model/time.h"

#include <string>
#include <vector>

namespace yarnscope {

/// What those who feed the engine need to know of a configuration.
struct SettingsSummary {
    struct Leaf {
        std::string path;
        /// Whether it can run anything: it is not stopped, and has a guarantee in the default partition.
        bool usable = true;
    };

    ResourceTypes types;
    Resource minimumAllocation;
    Resource maximumAllocation;
    bool preemptionEnabled = false;
    /// Depth first, in the configured order.
    std::vector<Leaf> leaves;
    /// The labels that queues name, sorted.
    std::vector<std::string> partitions;
    /// One for each scheduler setting that is given but has no effect on the engine.
    std::vector<Notice> notModelled;
};

/// Fails, with the key and the reason, where that Hadoop would refuse to start.
Result<SettingsSummary> summarizeSettings(const Properties& properties, HadoopVersion version);

} // namespace yarnscope
