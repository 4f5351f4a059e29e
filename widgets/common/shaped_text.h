#pragma once

#include "widgets/common/theme.h"

#include <QStaticText>
#include <QTextLayout>

#include <memory>

/// Shaping costs far more than drawing, and most texts are the same as in the frame before. These keep the latest
/// ones. Use them on the GUI thread.
namespace yarnscope {

QStaticText shapedLine(const QString& text, TextStyle style);
int widthOfText(const QString& text, TextStyle style);
/// The text itself if it fits.
QString elidedText(const QString& text, TextStyle style, int width, Qt::TextElideMode mode);

struct WrappedText {
    QTextLayout layout;
    int height = 0;
};

/// A property's name may be too long for a line, so it breaks anywhere if it has to.
std::shared_ptr<const WrappedText> wrappedText(const QString& text, TextStyle style, int width);

} // namespace yarnscope
