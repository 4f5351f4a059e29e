#include "core/session/moment_text.h"

#include "core/formats/scenario/quantities.h"
#include "core/wording/units.h"

#include <QDateTime>

namespace yarnscope {

Result<Millis> parseMoment(const std::string& text, const Origin& origin)
{
    // Hadoop's logs put a comma before the milliseconds, which ISO 8601 allows too.
    QDateTime moment = QDateTime::fromString(QString::fromStdString(text).trimmed(), Qt::ISODateWithMs);
    if (!moment.isValid()) {
        return parseDuration(text, origin);
    }
    if (moment.timeSpec() == Qt::LocalTime) {
        moment.setTimeSpec(Qt::UTC);
    }
    return Millis(moment.toMSecsSinceEpoch());
}

Millis resolveMoment(Millis moment, TimeRange recorded)
{
    return std::clamp(isCalendarTime(moment) ? moment : recorded.start + moment, recorded.start, recorded.end);
}

} // namespace yarnscope
