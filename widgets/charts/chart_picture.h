#pragma once

#include <QString>

class QWidget;

namespace yarnscope {

class ChartPlot;

/// Saves a chart with its header: as vectors if the name ends in .svg, and else as PNG. Returns why not, or nothing.
QString saveChartPicture(QWidget& chart, ChartPlot& plot, const QString& path);

/// Asks where to, and says so if it fails.
void askToSaveChartPicture(QWidget& chart, ChartPlot& plot);

} // namespace yarnscope
