#pragma once

#include "core/model/time.h"

#include <QString>

#include <vector>

namespace yarnscope {

/// Lays a stretch of time over `width` pixels, the first of which is `left`.
struct TimeScale {
    TimeRange range;
    int left = 0;
    int width = 1;

    /// Leaves the same margins in every view, so that views of equal width agree to the pixel.
    static TimeScale across(int viewWidth, TimeRange range);

    [[nodiscard]] int right() const { return left + width; }
    [[nodiscard]] bool covers(double x) const { return left <= x && x <= right(); }
    [[nodiscard]] double millisPerPixel() const;
    [[nodiscard]] double xOf(Millis time) const;
    /// Rounded, and held a little outside the scale, where drawing is safe however far away the time is.
    [[nodiscard]] int pixelOf(Millis time) const;
    [[nodiscard]] Millis timeAt(double x) const;
    /// How long `pixels` last.
    [[nodiscard]] Millis lengthOf(double pixels) const;

    friend bool operator==(const TimeScale&, const TimeScale&) = default;
};

struct TimeTick {
    Millis time{};
    QString label;
};

/// Times that a clock would show (every 5 s, 15 min, 6 h), at least `spacing` pixels apart.
std::vector<TimeTick> timeTicks(const TimeScale& scale, int spacing);

} // namespace yarnscope
