#pragma once

#include "core/model/cluster_state.h"
#include "core/model/event.h"
#include "core/recording/recorder.h"

namespace yarnscope::testing {

using Story = std::vector<std::pair<Millis, Event>>;

// Every story has root, root.a, root.a.x, root.a.y and root.b, and the nodes n0 and n1 of 8 GiB. n1 has the label
// "gpu".
inline constexpr QueueId queueA{1};
inline constexpr QueueId queueX{2};
inline constexpr QueueId queueY{3};
inline constexpr QueueId queueB{4};
inline constexpr ApplicationId firstApplication{0, 1};

constexpr ContainerId containerNumber(std::int64_t number)
{
    return {firstApplication, 1, 0, number};
}

Story emptyCluster(Millis at = {});

/// 1 GiB and a vcore for firstApplication, in root.a.x.
event::Placement placementOf(std::int64_t number, NodeId node = {});

/// One application of ana's, whose five containers each meet another fate, and one that is rejected. The file
/// version-1.yarnscope holds it, so it must not change. The test of it copies a fresh one to
/// $YARNSCOPE_KEEP_RECORDING, for when a format is added.
Story fiveFates();

/// Containers of several applications come and go at random, with reservations, warnings and quiet stretches.
Story randomStory(unsigned seed, Millis start);

/// How many of its warnings, reprieves and its kill are in the range.
std::int64_t marksOf(const ContainerRecord& container, TimeRange range);

/// Throws if it fails.
std::unique_ptr<Recorder> startRecording(const std::string& path, std::size_t segmentEvents = 50);
void record(const Story& story, const std::string& path);

} // namespace yarnscope::testing
