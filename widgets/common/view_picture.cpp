#include "widgets/common/view_picture.h"

#include "core/session/output_file.h"
#include "core/wording/notices.h"
#include "widgets/common/theme.h"

#include <QBuffer>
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
    QBuffer png;
    if (!asShapes && !pixels.save(&png, "PNG")) {
        return PictureWords::tr("%1 cannot be written: the picture is empty.").arg(path);
    }
    const Result<> written = writeWholeFile(path.toStdString(), asShapes ? drawing : png.data(),
                                            phrase("PictureWords", "The picture cannot be written: %1."));
    return written ? QString() : describe(written.error());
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
