#include "widgets/charts/chart_picture.h"

#include "widgets/charts/chart_plot.h"
#include "widgets/common/theme.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace yarnscope {

ViewPicture pictureOfCharts(QWidget& view)
{
    ViewPicture picture = ViewPicture::of(view);
    QBuffer file(&picture.drawing);
    QSvgGenerator drawing;
    drawing.setOutputDevice(&file);
    drawing.setSize(view.size());
    drawing.setViewBox(view.rect());
    drawing.setResolution(view.logicalDpiX());
    QCPPainter painter(&drawing);
    painter.setMode(QCPPainter::pmVectorized);
    painter.fillRect(view.rect(), theme().surface);

    // As widgets, the plots would paint the pixels that they keep.
    QList<QCustomPlot*> plots = view.findChildren<QCustomPlot*>();
    plots.removeIf([&view](const QCustomPlot* plot) { return !plot->isVisibleTo(&view); });
    QRegion around(view.rect());
    for (const QCustomPlot* plot : std::as_const(plots)) {
        around -= QRect(plot->mapTo(&view, QPoint()), plot->size());
    }
    view.render(&painter, around.boundingRect().topLeft(), around, QWidget::DrawChildren);
    for (QCustomPlot* plot : std::as_const(plots)) {
        painter.save();
        painter.translate(plot->mapTo(&view, QPoint()));
        if (auto* overTime = dynamic_cast<ChartPlot*>(plot)) {
            overTime->paintWithoutCursors(painter);
        } else {
            plot->toPainter(&painter);
        }
        painter.restore();
    }
    painter.end();
    return picture;
}

} // namespace yarnscope
