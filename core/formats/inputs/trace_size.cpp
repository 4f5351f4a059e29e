#include "core/formats/inputs/trace_size.h"

#include <algorithm>
#include <cmath>

namespace yarnscope {

TraceSize::TraceSize(std::span<const ApplicationSpec> jobs)
{
    using Hours = std::chrono::duration<double, std::chrono::hours::period>;
    using Span = std::chrono::duration<double, std::milli>;
    for (const ApplicationSpec& job : jobs) {
        for (const Stage& stage : job.stages) {
            Span time(stage.listed.empty() ? stage.tasks.mean * stage.duration.mean : 0);
            for (const ListedTask& task : stage.listed) {
                time += task.duration;
            }
            m_tasks += stage.listed.empty() ? stage.tasks.mean : static_cast<double>(stage.listed.size());
            m_mebibyteHours += Hours(time).count() * static_cast<double>(stage.size.memoryMiB());
        }
    }
    if (!jobs.empty()) {
        const auto [first, last] = std::ranges::minmax_element(jobs, {}, &ApplicationSpec::submitAt);
        m_hours = std::max(m_hours, Hours(last->submitAt - first->submitAt).count());
    }
}

std::int64_t TraceSize::nodesToKeepUp(std::int64_t nodeMiB) const
{
    constexpr double usualLoad = 0.7;
    const double nodes = m_mebibyteHours / m_hours / usualLoad / static_cast<double>(nodeMiB);
    return 100 * std::llround(std::clamp(std::ceil(nodes / 100), 1.0, 100.0));
}

void TraceSize::warn(std::int64_t clusterMiB, std::vector<Notice>& notes) const
{
    constexpr double million = 1e6;
    if (m_tasks >= 2 * million) {
        notes.push_back({.text = phrase("Inputs", "The trace has about %L1 million tasks, so the whole run can take "
                                                  "minutes. --until 1h runs only its first hour.")
                                     .arg(std::round(m_tasks / million))});
    }
    const double hours = m_mebibyteHours / static_cast<double>(std::max<std::int64_t>(clusterMiB, 1));
    if (hours > 2 * m_hours) {
        notes.push_back({.text = phrase("Inputs", "These nodes need about %L1 hours for the trace's work, so its jobs "
                                                  "will pile up. --nodes gives others.")
                                     .arg(std::round(hours))});
    }
}

} // namespace yarnscope
