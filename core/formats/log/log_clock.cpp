#include "core/formats/log/log_clock.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace yarnscope {

Result<LogClock> LogClock::named(const std::string& zone)
{
    using namespace std::chrono;
    static const QRegularExpression fixed(QStringLiteral(R"(\A(?:UTC|GMT|Z)?(?:([+-])(\d\d?)(?::?([0-5]\d))?)?\z)"),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromStdString(zone).trimmed();
    if (const auto match = fixed.match(text); match.hasMatch() && match.captured(2).toInt() <= 14) {
        const Millis size = hours(match.captured(2).toInt()) + minutes(match.captured(3).toInt());
        return LogClock(match.captured(1) == u"-" ? -size : size);
    }
    LogClock clock;
    if (text == u"local") {
        clock.m_zone = QTimeZone::systemTimeZone();
    } else if (QTimeZone::availableTimeZoneIds().contains(text.toUtf8())) {
        clock.m_zone = QTimeZone(text.toUtf8());
    }
    if (!clock.m_zone.isValid()) {
        return failure(
            {"--timezone"},
            phrase("Log", "“%1” is not a time zone, such as Europe/Berlin, +05:30, UTC or local.").arg(zone));
    }
    return clock;
}

Millis LogClock::toUtc(Millis local)
{
    using std::chrono::minutes;
    if (!m_lastLocal || std::chrono::floor<minutes>(local) != std::chrono::floor<minutes>(*m_lastLocal)) {
        chooseOffset(local);
    }
    m_lastLocal = local;
    return local - m_offset;
}

void LogClock::chooseOffset(Millis local)
{
    using namespace std::chrono;
    if (!m_zone.isValid()) {
        // Clocks go back at a full hour of the night, to the start of the hour just ended.
        const Millis hour = floor<hours>(local);
        const bool wentBack = m_lastLocal && floor<hours>(*m_lastLocal) == hour && *m_lastLocal - local > minutes(50) &&
                              hour - floor<days>(local) <= hours(3);
        m_offset -= wentBack ? hours(1) : hours(0);
        return;
    }
    const auto offsetAt = [this](Millis utc) -> Millis {
        return seconds(m_zone.offsetFromUtc(QDateTime::fromMSecsSinceEpoch(utc.count(), Qt::UTC)));
    };
    const Millis before = offsetAt(local - days(1));
    const Millis after = offsetAt(local + days(1));
    const bool goesOn = !m_lastLocal || local - before > *m_lastLocal - m_offset - minutes(30);
    const bool beforeFits = offsetAt(local - before) == before;
    const bool afterFits = offsetAt(local - after) == after;
    m_offset = beforeFits && (goesOn || !afterFits) ? before : after;
}

void LogClock::confirm(Millis offset)
{
    if (!m_zone.isValid() && std::chrono::abs(offset - m_offset) == std::chrono::hours(1)) {
        m_offset = offset;
    }
}

std::string LogClock::name() const
{
    return m_zone.isValid() ? m_zone.id().toStdString() : zoneOffsetName(m_offset);
}

std::optional<Millis> zoneOffsetBetween(Millis local, Millis utc, Millis tolerance)
{
    using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;
    const Millis offset = std::chrono::round<Quarters>(local - utc);
    const bool fits =
        std::chrono::abs(offset) <= std::chrono::hours(14) && std::chrono::abs(local - utc - offset) <= tolerance;
    return fits ? std::optional(offset) : std::nullopt;
}

std::string zoneOffsetName(Millis offset)
{
    const auto total = std::chrono::duration_cast<std::chrono::minutes>(std::chrono::abs(offset)).count();
    return total == 0 ? "UTC" : fmt::format("UTC{}{:02}:{:02}", offset < Millis(0) ? '-' : '+', total / 60, total % 60);
}

} // namespace yarnscope
