#pragma once

#include "core/analysis/finding.h"
#include "core/analysis/setting_origins.h"
#include "core/model/resource.h"
#include "core/model/resource_types.h"
#include "core/model/rule_set.h"

namespace yarnscope {

/// What a queue gets of the nodes without a label, while the cluster is idle.
struct CheckedQueue {
    std::string path;
    bool leaf = false;
    Resource guaranteed;
    Resource maximum;
    /// Leaves only.
    Resource masterLimit;
    /// What one user may hold, before Hadoop rounds it up to whole containers.
    Resource userCeiling;
    int maxApplications = 0;
    std::vector<EffectiveSetting> settings;
};

/// So many nodes of one size.
struct UniformNodes {
    std::int64_t count = 0;
    Resource capacity;
};

/// The nodes of one label, or those without one.
struct CheckedPartition {
    std::string name;
    bool exclusive = true;
    Resource total;
};

struct CheckedCluster {
    /// Those without a label come first.
    std::vector<CheckedPartition> partitions;
    Resource largestNode;
};

struct ConfigurationCheck {
    ResourceTypes types;
    /// If the check was given such nodes.
    UniformNodes nodes;
    /// Whether more than memory counts.
    bool dominant = false;
    /// These two are empty if Hadoop would refuse the configuration. Queues are in path order.
    std::vector<EffectiveSetting> settings;
    std::vector<CheckedQueue> queues;
    /// The gravest first.
    std::vector<Finding> findings;

    [[nodiscard]] bool isAccepted() const { return !queues.empty(); }
};

/// `readingNotices` are what reading the files has turned up; they become findings too.
ConfigurationCheck checkConfiguration(Properties properties, HadoopVersion version, const UniformNodes& nodes,
                                      const std::vector<Notice>& readingNotices = {});
ConfigurationCheck checkConfiguration(Properties properties, HadoopVersion version, const CheckedCluster& cluster,
                                      const std::vector<Notice>& readingNotices);

/// Only the slips of the pen: keys that are misspelt or name no queue, and switches that are neither on nor off.
std::vector<Finding> findSlips(const Properties& properties);

} // namespace yarnscope
