#pragma once

#include "core/analysis/whatif/verdict.h"
#include "widgets/common/theme.h"

class QPainter;

namespace yarnscope {

/// The error colour for worse, the accent for better, and otherwise that of text.
QColor colourOf(whatif::Trend trend);

/// A triangle that points down for worse and up for better, so that colour alone need not tell; otherwise a dot.
void paintTrendMark(QPainter& painter, QPointF centre, whatif::Trend trend);

/// The variant's value above the baseline's, and below them the variant's range if `ranged`.
void paintContrast(QPainter& painter, const QRect& area, const whatif::Contrast& contrast, TextStyle style,
                   bool ranged);
int contrastHeight(TextStyle style, bool ranged);
int contrastWidth(const whatif::Contrast& contrast, TextStyle style);

/// All of it in words, for tooltips and screen readers.
QString describeContrast(const whatif::Contrast& contrast);

} // namespace yarnscope
