#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

#include <string_view>

/// Numbers with units, as people write them. `origin` goes into the error.
namespace yarnscope {

/// Ten years. No time in a scenario is longer, which keeps sums of times far from overflow.
inline constexpr Millis longestTime = std::chrono::days(3650);

inline constexpr std::int64_t mostMemoryMiB = std::int64_t{1} << 30U;
/// Of vcores, or of a further resource type, in one node or container.
inline constexpr std::int64_t mostUnits = 1'000'000'000;
inline constexpr std::int64_t mostTasks = 1'000'000'000;

/// "90s", "1.5 h", "2m30s", "250ms", "1d" or "01:30:00". Only 0 needs no unit.
Result<Millis> parseDuration(std::string_view text, const Origin& origin);

/// The same in milliseconds, not rounded.
Result<double> parseExactDuration(std::string_view text, const Origin& origin);

/// "64 GiB" or "512m", in MiB. As in Hadoop, GB means GiB, and a bare number counts MiB.
Result<std::int64_t> parseMemory(std::string_view text, const Origin& origin);

/// A whole number, which may have "_" between its digits.
Result<std::int64_t> parseWholeNumber(std::string_view text, std::int64_t least, std::int64_t most,
                                      const Origin& origin);

/// "25%" or "0.25".
Result<double> parseShare(std::string_view text, const Origin& origin);

/// A finite decimal number that is not negative.
Result<double> parseAmount(std::string_view text, const Origin& origin);

/// "90s", "2m" or "250ms", and "64 GiB" or "1536 MiB": exact, and as a person would write them.
std::string writtenTime(double millis);
std::string writtenMemory(std::int64_t mebibytes);
std::string writtenNumber(double value);

} // namespace yarnscope
