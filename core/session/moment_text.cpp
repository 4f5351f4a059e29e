#include "core/session/moment_text.h"

#include "core/formats/scenario/quantities.h"
#include "core/wording/units.h"

#include <QDateTime>

namespace yarnscope {

namespace {

std::optional<Millis> timeOfDayIn(const QString& text)
{
    const qsizetype hourDigits = text.indexOf(u':');
    const QTime time = QTime::fromString(hourDigits == 1 ? u'0' + text : text, Qt::ISODateWithMs);
    return hourDigits > 0 && time.isValid() ? std::optional(Millis(time.msecsSinceStartOfDay())) : std::nullopt;
}

} // namespace

Millis GivenTime::timeFor(TimeRange recorded) const
{
    if (isCalendarTime(time) || !isCalendarTime(recorded.start)) {
        return time;
    }
    if (!timeOfDay) {
        return recorded.start + time;
    }
    constexpr Millis day = std::chrono::days(1);
    const Millis latest = recorded.end - ((recorded.end - *timeOfDay) % day);
    return recorded.start - latest <= latest + day - recorded.end ? latest : latest + day;
}

Millis GivenTime::within(TimeRange recorded) const
{
    return std::clamp(timeFor(recorded), recorded.start, recorded.end);
}

Result<GivenTime> parseMoment(const std::string& text, const Origin& origin)
{
    // Hadoop's logs put a comma before the milliseconds, which ISO 8601 allows too.
    const QString given = QString::fromStdString(text).trimmed().replace(u',', u'.');
    QDateTime moment = QDateTime::fromString(given, Qt::ISODateWithMs);
    if (!moment.isValid()) {
        const std::optional<Millis> timeOfDay = timeOfDayIn(given);
        return parseDuration(timeOfDay ? given.toStdString() : text, origin).map([&](Millis time) {
            return GivenTime{time, timeOfDay};
        });
    }
    if (moment.timeSpec() == Qt::LocalTime) {
        moment.setTimeSpec(Qt::UTC);
    }
    return GivenTime{Millis(moment.toMSecsSinceEpoch())};
}

} // namespace yarnscope
