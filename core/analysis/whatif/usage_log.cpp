#include "core/analysis/whatif/usage_log.h"

#include <algorithm>

namespace yarnscope::whatif {

void UsageLog::read(Millis time, std::vector<Sums> queues)
{
    constexpr std::size_t mostReadings = 2048;
    if (m_readings.size() >= mostReadings && time % (2 * m_step) == Millis{}) {
        m_step *= 2;
        const auto isBetween = [this](const Reading& reading) { return reading.time % m_step != Millis{}; };
        const auto dropped = std::ranges::remove_if(m_readings.begin() + 1, m_readings.end(), isBetween);
        m_readings.erase(dropped.begin(), dropped.end());
    }
    m_readings.push_back({time, std::move(queues)});
}

UsageSeries UsageLog::series(const std::vector<std::string>& paths) const
{
    UsageSeries series{
        .start = m_readings.front().time / m_step * m_step, .step = m_step, .columns = m_readings.size() - 1};
    for (std::size_t index = 0; index < paths.size(); ++index) {
        UsageSeries::Queue& queue = series.queues[paths[index]];
        Sums before;
        for (std::size_t column = 0; column < series.columns; ++column) {
            const Reading& reading = m_readings[column + 1];
            const Sums after = index < reading.queues.size() ? reading.queues[index] : Sums{};
            const double seconds = std::chrono::duration<double>(reading.time - m_readings[column].time).count();
            queue.used.push_back((after.used - before.used) / seconds);
            queue.pending.push_back((after.pending - before.pending) / seconds);
            queue.killed.push_back(after.killed - before.killed);
            before = after;
        }
    }
    return series;
}

} // namespace yarnscope::whatif
