#pragma once

#include "core/model/cluster_state.h"

#include <QString>

/// Words for what only a real cluster tells, or fails to tell.
namespace yarnscope {

/// A word or two, for a cell or a label.
QString describe(NodeHealth health);
QString describe(Milestone milestone);

/// A node, queue, rack or user; unknownText() for an empty name or a stand-in.
QString formatName(std::string_view name);
/// The same for a queue's path, without "root." in front.
QString formatQueuePath(std::string_view path);

/// "at least 8 GiB", for demand that was worked out from later allocations.
QString atLeast(const QString& amount);

} // namespace yarnscope
