#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

#include <QTimeZone>

#include <optional>

namespace yarnscope {

/// Turns a log's local times into UTC. A local time is counted from the epoch as if it were UTC.
class LogClock {
public:
    explicit LogClock(Millis offset = {}) : m_offset(offset) {}

    /// "Europe/Berlin", "UTC", "+05:30", "UTC-8" or "local".
    static Result<LogClock> named(const std::string& zone);

    /// Times must come roughly in order: that tells the two passes through an hour that is repeated in autumn.
    Millis toUtc(Millis local);

    /// An epoch value shows this offset. If that is an hour from the one in use, summer time has begun or ended.
    void confirm(Millis offset);

    /// Local time less UTC, at the last time converted.
    [[nodiscard]] Millis offset() const { return m_offset; }
    [[nodiscard]] std::string name() const;

private:
    void chooseOffset(Millis local);

    QTimeZone m_zone;
    Millis m_offset;
    std::optional<Millis> m_lastLocal;
};

/// The zone's offset, if two readings of one moment differ by one, give or take `tolerance`.
std::optional<Millis> zoneOffsetBetween(Millis local, Millis utc, Millis tolerance);

/// "UTC" or "UTC+05:30".
std::string zoneOffsetName(Millis offset);

} // namespace yarnscope
