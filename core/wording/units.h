#pragma once

#include "core/model/resource.h"
#include "core/model/resource_types.h"
#include "core/model/time.h"

#include <QString>

/// Numbers as people read them, in the default QLocale.
namespace yarnscope {

/// "1,280"
QString formatCount(std::int64_t count);

/// "512 MiB", "1.5 GiB", "1,280 GiB", "62.5 TiB"
QString formatMemory(std::int64_t mebibytes);

/// "768 / 1,280 GiB": both in the unit that suits the larger.
QString formatMemoryOf(std::int64_t partMiB, std::int64_t wholeMiB);

/// Memory with its unit; any other type as a bare count.
QString formatAmount(std::int64_t amount, std::size_t type);

/// "8 GiB, 2 vcores", followed by the further types that are not zero.
QString formatResource(const Resource& resource, const ResourceTypes& types = {});
/// The same, or unknownText().
QString formatResource(const std::optional<Resource>& resource, const ResourceTypes& types);

/// Stands for what the source does not tell, which is never shown as zero.
QString unknownText();

/// 0.714 gives "71%". Only nothing reads "0%", and only all "100%".
QString formatPercent(double fraction);

/// The two largest units: "250 ms", "4.5 s", "3 min 12 s", "2 h 5 min", "3 d 4 h".
QString formatDuration(Millis duration);

/// Whether a time counts from the Unix epoch, as in a real cluster, rather than from the start of a simulation.
bool isCalendarTime(Millis time);

/// "00:07:42" and "26:00:00" in a simulation; "2024-03-01 14:07:42" (UTC) in a real cluster.
QString formatClock(Millis time);

/// The same without the date, where room is short.
QString formatTimeOfDay(Millis time);

/// As formatClock(), with milliseconds: "00:07:42.250".
QString formatPreciseClock(Millis time);

/// A short label for a ruler whose ticks are `step` apart and reach up to `last`: "02:30", "1:02:30", "02:30.250".
QString formatTick(Millis time, Millis step, Millis last);

} // namespace yarnscope
