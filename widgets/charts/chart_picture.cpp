#include "widgets/charts/chart_picture.h"

#include "core/session/output_file.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/common/theme.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSvgGenerator>

namespace yarnscope {
namespace {

class ChartPicture {
    Q_DECLARE_TR_FUNCTIONS(ChartPicture)
};

void writeChartVectors(QWidget& chart, ChartPlot& plot, QIODevice& file)
{
    QSvgGenerator picture;
    picture.setOutputDevice(&file);
    picture.setSize(chart.size());
    picture.setViewBox(chart.rect());
    picture.setResolution(chart.logicalDpiX());
    QCPPainter painter(&picture);
    painter.setMode(QCPPainter::pmVectorized);
    painter.fillRect(chart.rect(), theme().surface);
    chart.render(&painter, {}, QRect(0, 0, chart.width(), plot.y()), QWidget::DrawChildren);
    painter.translate(plot.pos());
    plot.paintWithoutCursors(painter);
}

bool writeChartPixels(QWidget& chart, QIODevice& file)
{
    QImage picture(chart.size() * chart.devicePixelRatioF(), QImage::Format_RGB32);
    picture.setDevicePixelRatio(chart.devicePixelRatioF());
    picture.fill(theme().surface);
    chart.render(&picture, {}, {}, QWidget::DrawChildren);
    return picture.save(&file, "PNG");
}

} // namespace

QString saveChartPicture(QWidget& chart, ChartPlot& plot, const QString& path)
{
    const OutputFile output(path);
    QFileDevice& file = output.device();
    bool written = file.open(QIODevice::WriteOnly);
    if (written && path.endsWith(u".svg", Qt::CaseInsensitive)) {
        writeChartVectors(chart, plot, file);
    } else {
        written = written && writeChartPixels(chart, file);
    }
    return written && output.commit() ? QString()
                                      : ChartPicture::tr("%1 cannot be written: %2").arg(path, file.errorString());
}

void askToSaveChartPicture(QWidget& chart, ChartPlot& plot)
{
    auto* dialog = new QFileDialog(&chart, ChartPicture::tr("Save Chart"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({ChartPicture::tr("PNG pictures (*.png)"), ChartPicture::tr("SVG drawings (*.svg)")});
    dialog->setDefaultSuffix(QStringLiteral("png"));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains(u"*.svg") ? QStringLiteral("svg") : QStringLiteral("png"));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, &chart, [&chart, &plot](const QString& path) {
        if (const QString error = saveChartPicture(chart, plot, path); !error.isEmpty()) {
            auto* box =
                new QMessageBox(QMessageBox::Warning, ChartPicture::tr("Save Chart"), error, QMessageBox::Ok, &chart);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
    dialog->open();
}

} // namespace yarnscope
