#include "core/wording/names.h"

namespace yarnscope {

QString inOneLine(std::string_view text)
{
    QString line = QString::fromUtf8(QByteArrayView(text));
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control || character == QChar::LineSeparator ||
            character == QChar::ParagraphSeparator) {
            character = character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
        }
    }
    return line;
}

QString asPastedCell(const QString& text)
{
    const QString cell = text.simplified();
    bool number = false;
    cell.toDouble(&number);
    return !number && !cell.isEmpty() && QStringView(u"=+-@\"").contains(cell.front()) ? u'\'' + cell : cell;
}

} // namespace yarnscope
