#pragma once

#include <QString>

#include <algorithm>

namespace yarnscope {

/// A terminal gives Chinese characters and their punctuation two cells each.
inline qsizetype terminalWidth(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar character) {
               const char16_t code = character.unicode();
               return (code >= 0x2e80 && code <= 0x9fff) || (code >= 0xff01 && code <= 0xff60);
           });
}

/// The blanks that fill a column of `width` cells beside the text.
inline QString paddingOf(const QString& text, qsizetype width)
{
    return QString(u' ').repeated(width - terminalWidth(text));
}

} // namespace yarnscope
