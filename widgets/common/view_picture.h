#pragma once

#include <QImage>

class QWidget;

namespace yarnscope {

/// A view as it was at one moment, since the run goes on while the user names the file.
struct ViewPicture {
    QImage pixels;
    /// SVG; empty unless the view is drawn in shapes.
    QByteArray drawing;

    static ViewPicture of(QWidget& view);

    /// As SVG if the name ends in .svg, and else as PNG. Returns why not, or nothing.
    [[nodiscard]] QString save(const QString& path) const;
    /// Asks where to, and says so if it fails.
    void askToSave(QWidget& parent) const;
};

} // namespace yarnscope
