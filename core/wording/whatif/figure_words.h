#pragma once

#include "core/analysis/whatif/verdict.h"

#include <QString>

namespace yarnscope::whatif {

/// "Median wait"
QString nameOf(Figure figure);
/// A sentence on what is measured.
QString meaningOf(Figure figure);

/// With its unit, or a dash if it is unknown.
QString formatFigure(Figure figure, double value);
/// "10 s – 15 s"; empty if all seeds agree.
QString formatRange(Figure figure, const Spread& spread);
/// The mean, followed by the range if there is one.
QString formatSpread(Figure figure, const Spread& spread);
/// "+3 s"; empty if there is no difference.
QString formatDifference(const Contrast& contrast);
/// "12 s → 40 s", or one value if they read alike.
QString formatContrast(const Contrast& contrast);

/// "+3.2%"
QString formatError(double fraction);

/// Without "root.".
QString shortPath(const std::string& path);
/// Its name, or else its id.
QString nameOf(const ApplicationOutcome& application);

} // namespace yarnscope::whatif
