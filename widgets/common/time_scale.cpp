#include "widgets/common/time_scale.h"

#include "core/wording/units.h"
#include "widgets/common/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace yarnscope {

namespace {

Millis roundStep(Millis atLeast)
{
    using namespace std::chrono_literals;
    static constexpr auto steps =
        std::to_array<Millis>({1ms, 2ms,  5ms,  10ms, 20ms,  50ms,  100ms, 200ms, 500ms, 1s, 2s, 5s,  10s, 15s,
                               30s, 1min, 2min, 5min, 10min, 15min, 30min, 1h,    2h,    3h, 6h, 12h, 24h});
    return atLeast <= steps.back() ? *std::ranges::lower_bound(steps, atLeast)
                                   : std::chrono::ceil<std::chrono::days>(atLeast);
}

} // namespace

TimeScale TimeScale::across(int viewWidth, TimeRange range)
{
    // Room for a host's name on the left, and for a scroll bar on the right.
    static const int em = themeFont(TextStyle::Small).pixelSize();
    const int gutter = em * 8;
    const int margin = em * 3 / 2;
    return {.range = range, .left = gutter, .width = std::max(1, viewWidth - gutter - margin)};
}

double TimeScale::millisPerPixel() const
{
    return static_cast<double>(std::max(range.length(), Millis{1}).count()) / width;
}

double TimeScale::xOf(Millis time) const
{
    return left + (static_cast<double>((time - range.start).count()) / millisPerPixel());
}

int TimeScale::pixelOf(Millis time) const
{
    constexpr double overhang = 32;
    return qRound(std::clamp(xOf(time), left - overhang, right() + overhang));
}

Millis TimeScale::timeAt(double x) const
{
    return range.start + lengthOf(x - left);
}

Millis TimeScale::lengthOf(double pixels) const
{
    return Millis{std::llround(pixels * millisPerPixel())};
}

std::vector<TimeTick> timeTicks(const TimeScale& scale, int spacing)
{
    const Millis step = roundStep(scale.lengthOf(spacing));
    std::vector<TimeTick> ticks;
    for (Millis time = (scale.range.start + step - Millis{1}) / step * step; time <= scale.range.end; time += step) {
        ticks.push_back({time, formatTick(time, step, scale.range.end)});
    }
    return ticks;
}

} // namespace yarnscope
