#include "core/wording/notices.h"

#include "core/wording/names.h"

#include <QCoreApplication>
#include <QLocale>

namespace yarnscope {

namespace {

std::string inLocalFormat(const std::string& argument)
{
    bool isNumber = false;
    const double number = QString::fromStdString(argument).toDouble(&isNumber);
    return isNumber ? QLocale().toString(number, 'f', QLocale::FloatingPointShortest).toStdString() : argument;
}

} // namespace

QString translate(const Phrase& text)
{
    // As in Qt, %L1 is an amount in the local format. Versions, ids and settings look like numbers too, and keep %1.
    Phrase local = text;
    for (std::size_t index = 0; index < local.arguments.size(); ++index) {
        if (std::string_view(text.source).find("%L" + std::to_string(index + 1)) != std::string_view::npos) {
            local.arguments[index] = inLocalFormat(local.arguments[index]);
        }
        local.arguments[index] = inOneLine(local.arguments[index]).toStdString();
    }
    return QString::fromStdString(local.fill(QCoreApplication::translate(text.context, text.source).toStdString()));
}

QString describe(const Origin& origin)
{
    QString place = inOneLine(origin.file);
    if (origin.line <= 0) {
        return place;
    }
    if (place.isEmpty()) {
        return QCoreApplication::translate("Notices", "line %1").arg(origin.line);
    }
    place += u':' + QString::number(origin.line);
    return origin.column > 0 ? place + u':' + QString::number(origin.column) : place;
}

QString describe(const Notice& notice)
{
    const QString place = describe(notice.origin);
    return place.isEmpty() ? translate(notice.text) : place + QStringLiteral(": ") + translate(notice.text);
}

} // namespace yarnscope
