#include "core/wording/notices.h"

#include <QCoreApplication>

namespace yarnscope {

QString translate(const Phrase& text)
{
    return QString::fromStdString(text.fill(QCoreApplication::translate(text.context, text.source).toStdString()));
}

QString describe(const Origin& origin)
{
    QString place = QString::fromStdString(origin.file);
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
