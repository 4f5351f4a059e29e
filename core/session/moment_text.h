#pragma once

#include "core/model/result.h"
#include "core/model/time.h"

#include <optional>

namespace yarnscope {

/// A TIME as the user gave it. What it means depends on the run, so that any time that is printed can be given back.
struct GivenTime {
    /// A date and time, a reading of a simulation's clock, or an offset from the start of a real cluster's recording.
    Millis time{};
    /// From midnight in UTC, if it was written as a clock shows it. A real cluster goes by this.
    std::optional<Millis> timeOfDay;

    /// A time of day means its latest occurrence in the recording, or else the nearest outside it.
    [[nodiscard]] Millis timeFor(TimeRange recorded) const;
    /// What is outside the recording means that end of it.
    [[nodiscard]] Millis within(TimeRange recorded) const;
};

/// Such as 90s, 12:33:14, or a date and time, which is UTC unless it names a zone.
Result<GivenTime> parseMoment(const std::string& text, const Origin& origin);

} // namespace yarnscope
