#pragma once

#include "core/analysis/waits/wait_fixes.h"
#include "core/scheduler/cluster.h"

/// The changes that are worth trying for an obstacle. None of them has been tried yet.
namespace yarnscope::waiting {

/// Remedies of growing size, numbered from above `current` up to `most`.
struct RemedyRange {
    std::int64_t current = 0;
    std::int64_t most = 0;
    /// Where arithmetic puts the smallest that helps. Each try costs a copy of the cluster, so the search starts here.
    std::int64_t estimate = 0;
    std::function<Remedy(std::int64_t)> remedy;
    /// Where to go on after the first that helps, from what then holds the request. It may be empty.
    std::function<std::int64_t(const Obstacle&)> betterEstimate;
    /// Try it only if no range before it has helped.
    bool isLastResort = false;
};

/// For a limit, or a lack of nodes: changes that must lift it at once.
std::vector<RemedyRange> liftingRemedies(const scheduler::Cluster& cluster, const Wait& wait);

/// A line of attack, of which the first step that helps is enough.
struct RemedyLine {
    std::vector<SettingChanges> steps;
    bool needsRestart = false;
    /// If there are any, the change only passes their turn on, and is idle unless one of them is served without it.
    std::vector<ApplicationId> takesTurnOf;
};

/// Changes that lift nothing by themselves, and so must show their worth against the unchanged run.
std::vector<RemedyLine> hasteningRemedies(const scheduler::Cluster& cluster, const Wait& wait);

/// Those among them that only a restart of the ResourceManager puts into effect (C42).
std::vector<RemedyLine> restartRemedies(const scheduler::Cluster& cluster, const Wait& wait);

} // namespace yarnscope::waiting
