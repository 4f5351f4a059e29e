#include "core/wording/units.h"

#include "core/wording/names.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

#include <cmath>

namespace yarnscope {

namespace {

using namespace std::chrono_literals;

struct MemoryUnit {
    std::int64_t mebibytes;
    QString symbol;
};

MemoryUnit memoryUnitFor(std::int64_t mebibytes)
{
    constexpr std::int64_t gibibyte = 1024;
    constexpr std::int64_t tebibyte = gibibyte * 1024;
    // Operators think in GiB, so it lasts for as long as four digits do.
    if (std::abs(mebibytes) >= 10'000 * gibibyte) {
        return {tebibyte, QStringLiteral("TiB")};
    }
    if (std::abs(mebibytes) >= gibibyte || mebibytes == 0) {
        return {gibibyte, QStringLiteral("GiB")};
    }
    return {1, QStringLiteral("MiB")};
}

/// One decimal below 100, unless it would be zero.
QString shortDecimal(double number)
{
    const bool whole = std::abs(number) >= 100 || std::llround(number * 10) % 10 == 0;
    return QLocale().toString(number, 'f', whole ? 0 : 1);
}

QString inUnit(std::int64_t mebibytes, const MemoryUnit& unit)
{
    const double number = static_cast<double>(mebibytes) / static_cast<double>(unit.mebibytes);
    return number > 0 && number < 0.05 ? u'<' + shortDecimal(0.1) : shortDecimal(number);
}

QString padded(std::int64_t number, int digits = 2)
{
    return QString::number(number).rightJustified(digits, u'0');
}

QString minutesAndSeconds(Millis time)
{
    return padded(time / 1min % 60) + u':' + padded(time / 1s % 60);
}

QString millisecondsOf(Millis time)
{
    return u'.' + padded(std::abs(time.count() % 1000), 3);
}

QString calendarText(Millis time, QStringView format)
{
    return QDateTime::fromMSecsSinceEpoch(time.count(), Qt::UTC).toString(format);
}

QString twoUnits(const QString& larger, const QString& smaller, std::int64_t smallerAmount)
{
    return smallerAmount == 0 ? larger : larger + u' ' + smaller.arg(smallerAmount);
}

} // namespace

QString formatCount(std::int64_t count)
{
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString formatMemory(std::int64_t mebibytes)
{
    const MemoryUnit unit = memoryUnitFor(mebibytes);
    return inUnit(mebibytes, unit) + u' ' + unit.symbol;
}

QString formatMemoryOf(std::int64_t partMiB, std::int64_t wholeMiB)
{
    const MemoryUnit unit = memoryUnitFor(std::max(partMiB, wholeMiB));
    return QStringLiteral("%1 / %2 %3").arg(inUnit(partMiB, unit), inUnit(wholeMiB, unit), unit.symbol);
}

QString formatAmount(std::int64_t amount, std::size_t type)
{
    return type == 0 ? formatMemory(amount) : formatCount(amount);
}

QString formatResource(const Resource& resource, const ResourceTypes& types)
{
    QStringList parts{formatMemory(resource.memoryMiB())};
    parts += resource.vcores() == 1
                 ? QCoreApplication::translate("Units", "1 vcore")
                 : QCoreApplication::translate("Units", "%1 vcores").arg(formatCount(resource.vcores()));
    for (std::size_t type = 2; type < types.count(); ++type) {
        if (resource[type] != 0) {
            parts += formatCount(resource[type]) + u' ' + inOneLine(types.names[type]);
        }
    }
    return parts.join(QStringLiteral(", "));
}

QString formatResource(const std::optional<Resource>& resource, const ResourceTypes& types)
{
    return resource ? formatResource(*resource, types) : unknownText();
}

QString unknownText()
{
    return QStringLiteral("–");
}

QString formatPercent(double fraction)
{
    std::int64_t percent = std::llround(fraction * 100);
    if (fraction > 0 && fraction < 1) {
        percent = std::clamp<std::int64_t>(percent, 1, 99);
    }
    return QCoreApplication::translate("Units", "%1%").arg(formatCount(percent));
}

QString formatDuration(Millis duration)
{
    const QString seconds = QCoreApplication::translate("Units", "%1 s");
    const QString minutes = QCoreApplication::translate("Units", "%1 min");
    const QString hours = QCoreApplication::translate("Units", "%1 h");
    if (duration < 0ms) {
        return u'-' + formatDuration(-duration);
    }
    if (duration > 0ms && duration < 1s) {
        return QCoreApplication::translate("Units", "%1 ms").arg(duration.count());
    }
    if (duration < 10s) {
        return seconds.arg(shortDecimal(static_cast<double>(duration.count()) / 1000));
    }
    if (duration < 1min) {
        return seconds.arg(duration / 1s);
    }
    if (duration < 1h) {
        return twoUnits(minutes.arg(duration / 1min), seconds, duration / 1s % 60);
    }
    if (duration < 48h) {
        return twoUnits(hours.arg(duration / 1h), minutes, duration / 1min % 60);
    }
    return twoUnits(QCoreApplication::translate("Units", "%1 d").arg(duration / 24h), hours, duration / 1h % 24);
}

bool isCalendarTime(Millis time)
{
    // No simulation runs for thirty years, and no cluster is older than the year 2000.
    return time >= std::chrono::years(30);
}

QString formatClock(Millis time)
{
    if (time < 0ms) {
        return u'-' + formatClock(-time);
    }
    if (isCalendarTime(time)) {
        return calendarText(time, u"yyyy-MM-dd HH:mm:ss");
    }
    return padded(time / 1h) + u':' + minutesAndSeconds(time);
}

QString formatTimeOfDay(Millis time)
{
    return formatClock(time).section(u' ', -1);
}

QString formatPreciseClock(Millis time)
{
    return formatClock(time) + millisecondsOf(time);
}

QString formatTick(Millis time, Millis step, Millis last)
{
    if (time < 0ms) {
        return u'-' + formatTick(-time, step, last);
    }
    const QString fraction = step < 1s ? millisecondsOf(time) : QString();
    if (isCalendarTime(time)) {
        if (time % 24h == 0ms) {
            return calendarText(time, u"MM-dd");
        }
        return calendarText(time, step < 1min ? QStringView(u"HH:mm:ss") : QStringView(u"HH:mm")) + fraction;
    }
    const QString hours = last >= 1h ? QString::number(time / 1h) + u':' : QString();
    return hours + minutesAndSeconds(time) + fraction;
}

} // namespace yarnscope
