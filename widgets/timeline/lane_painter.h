#pragma once

#include "core/session/frame.h"
#include "widgets/common/time_scale.h"
#include "widgets/timeline/lane_layout.h"

#include <set>

class QPainter;

namespace yarnscope {

/// All that the picture of the lanes depends on, besides the theme.
struct LaneScene {
    const Timeline& timeline;
    const ClusterView& cluster;
    const Selection& selection;
    const std::vector<Selection>& expanded;
    LaneLayout layout;
    TimeScale scale;
    /// Where row 0 begins; negative once it has scrolled away.
    int top = 0;
    int height = 0;
    const std::set<ContainerId>& atRisk;
    Millis playhead{};
    /// The rack that the keyboard is on.
    const TimelineGroup* currentRack = nullptr;
};

/// Names on the left, and the rows in view.
void paintLanes(QPainter& painter, const LaneScene& scene);

} // namespace yarnscope
