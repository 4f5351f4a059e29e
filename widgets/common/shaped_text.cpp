#include "widgets/common/shaped_text.h"

#include <QCache>
#include <QCoreApplication>
#include <QFontMetrics>

namespace yarnscope {
namespace {

/// One cache for each place that calls it.
template <int mostTexts = 4096, class Make>
auto rememberedText(const QString& text, TextStyle style, int variant, Make make)
{
    using Value = decltype(make());
    static QCache<std::pair<QString, int>, Value> known(mostTexts);
    // They hold font engines, which must go before the application does.
    [[maybe_unused]] static const bool clearedAtExit = (qAddPostRoutine([] { known.clear(); }), true);
    const std::pair key(text, (variant * 8) + static_cast<int>(style));
    if (const Value* found = known.object(key)) {
        return Value(*found);
    }
    Value value = make();
    known.insert(key, new Value(value));
    return value;
}

} // namespace

QStaticText shapedLine(const QString& text, TextStyle style)
{
    return rememberedText(text, style, 0, [&] {
        // No screen shows more, and a user's text can have any length.
        constexpr qsizetype longest = 2000;
        QStaticText line(text.left(longest).replace(u'\n', u' '));
        line.setTextFormat(Qt::PlainText);
        line.prepare({}, themeFont(style));
        return line;
    });
}

int widthOfText(const QString& text, TextStyle style)
{
    return qCeil(shapedLine(text, style).size().width());
}

QString elidedText(const QString& text, TextStyle style, int width, Qt::TextElideMode mode)
{
    if (widthOfText(text, style) <= width) {
        return text;
    }
    return rememberedText(text, style, (std::max(width, 0) * 4) + mode, [&] {
        return QFontMetrics(themeFont(style)).elidedText(QString(text).replace(u'\n', u' '), mode, width);
    });
}

std::shared_ptr<const WrappedText> wrappedText(const QString& text, TextStyle style, int width)
{
    // Each takes some 4 KiB, and few are shown at once.
    return rememberedText<512>(text, style, width, [&] {
        auto wrapped = std::make_shared<WrappedText>();
        QTextLayout& layout = wrapped->layout;
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.setText(QString(text).replace(u'\n', QChar::LineSeparator));
        layout.setFont(themeFont(style));
        layout.setCacheEnabled(true);
        layout.beginLayout();
        for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
            row.setLineWidth(width);
            row.setPosition(QPoint(0, wrapped->height));
            wrapped->height += qCeil(row.height()) + 1;
        }
        layout.endLayout();
        return wrapped;
    });
}

} // namespace yarnscope
