#pragma once

#include "core/analysis/reconstruction/forecast.h"

#include <QString>

namespace yarnscope {

/// "The coming round would choose 12 containers (48 GiB) in root.dev.adhoc."
QString describe(const ComingRound& round);

/// "The engine reproduces 14 of 15 kills. …" Empty if there were none.
QString describe(const KillScore& score);

} // namespace yarnscope
