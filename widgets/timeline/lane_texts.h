#pragma once

#include "core/session/frame.h"
#include "widgets/timeline/lane_layout.h"

#include <QStringList>

namespace yarnscope {

/// A host without its domain and port, or an application's name.
QString shortNameOf(const TimelineGroup& group);

/// What is written on a container: whatever its group does not tell already.
QString labelOf(const Span& span, Grouping grouping, const ClusterView& cluster);

QString describeEnd(const Span& span);
QString newsOf(const PreemptionMark& mark);
QStringList contentOf(const SpanBlock& block, const TimelineGroup& group, const ClusterView& cluster);

/// These two are tooltips, in plain text. The second is empty where there is nothing.
QString describeGroup(const TimelineGroup& group);
QString describeHit(const LaneHit& hit, const ClusterView& cluster);

} // namespace yarnscope
