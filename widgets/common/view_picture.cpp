#include "widgets/common/view_picture.h"

#include "core/session/output_file.h"
#include "core/wording/notices.h"
#include "widgets/common/theme.h"

#include <QFileDialog>
#include <QMessageBox>

namespace yarnscope {
namespace {

class PictureWords {
    Q_DECLARE_TR_FUNCTIONS(PictureWords)
};

} // namespace

ViewPicture ViewPicture::of(QWidget& view)
{
    QImage pixels(view.size() * view.devicePixelRatioF(), QImage::Format_RGB32);
    pixels.setDevicePixelRatio(view.devicePixelRatioF());
    pixels.fill(theme().surface);
    view.render(&pixels, {}, {}, QWidget::DrawChildren);
    return {.pixels = pixels};
}

QString ViewPicture::save(const QString& path) const
{
    const bool asShapes = path.endsWith(u".svg", Qt::CaseInsensitive);
    if (asShapes && drawing.isEmpty()) {
        return PictureWords::tr("%1 cannot be written: only charts are saved as SVG. Choose PNG.").arg(path);
    }
    if (const Result<> replaceable = checkIsReplaceable(path.toStdString(), {}); !replaceable) {
        return describe(replaceable.error());
    }
    const OutputFile output(path);
    QFileDevice& file = output.device();
    const bool written = file.open(QIODevice::WriteOnly) &&
                         (asShapes ? file.write(drawing) == drawing.size() : pixels.save(&file, "PNG"));
    return written && output.commit() ? QString()
                                      : PictureWords::tr("%1 cannot be written: %2").arg(path, file.errorString());
}

void ViewPicture::askToSave(QWidget& parent) const
{
    QWidget* window = parent.window();
    auto* dialog = new QFileDialog(window, PictureWords::tr("Save Picture"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters{PictureWords::tr("PNG pictures (*.png)")};
    if (!drawing.isEmpty()) {
        filters += PictureWords::tr("SVG drawings (*.svg)");
    }
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(QStringLiteral("png"));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.contains(u"*.svg") ? QStringLiteral("svg") : QStringLiteral("png"));
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, window, [picture = *this, window](const QString& path) {
        if (const QString error = picture.save(path); !error.isEmpty()) {
            auto* box =
                new QMessageBox(QMessageBox::Warning, PictureWords::tr("Save Picture"), error, QMessageBox::Ok, window);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            box->open();
        }
    });
    dialog->open();
}

} // namespace yarnscope
