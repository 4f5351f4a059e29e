#pragma once

#include "core/session/frame.h"

#include <QString>

namespace yarnscope {

/// Tab-separated: a line for each container and block that these rows draw within the range, and for each mark that
/// belongs to none of those containers.
QString tableOf(const Timeline& timeline, const ClusterView& cluster, int firstRow, int lastRow, TimeRange range);

} // namespace yarnscope
