#include "core/analysis/whatif/recorded_usage.h"

#include "core/recording/reader.h"

#include <set>

namespace yarnscope::whatif {
namespace {

class UsageIntegral {
public:
    explicit UsageIntegral(Reader& reader) : m_reader(reader)
    {
        std::set<std::optional<QueueId>> parents;
        for (const QueueRecord& queue : reader.head().queues) {
            parents.insert(queue.parent);
        }
        for (const QueueRecord& queue : reader.head().queues) {
            if (queue.parent && !parents.contains(queue.id)) {
                m_leaves.push_back(queue.id);
            }
        }
    }

    /// Columns start at multiples of their length, so those that reach beyond the range are asked for more finely.
    void add(TimeRange range)
    {
        constexpr int columns = 512;
        const SeriesSet set = m_reader.series({.range = range, .pixels = columns, .queues = m_leaves});
        for (std::size_t column = 0; column < set.columns; ++column) {
            const TimeRange whole{set.timeOf(column), set.timeOf(column + 1)};
            const TimeRange part{std::max(whole.start, range.start), std::min(whole.end, range.end)};
            if (part != whole && part != range) {
                add(part);
            } else if (set.cluster.of(Amount::Used)[column].isKnown()) {
                addColumn(set, column, part);
            }
        }
    }

    RecordedUsage usage;

private:
    void addColumn(const SeriesSet& set, std::size_t column, TimeRange time)
    {
        if (usage.covered.empty() || usage.covered.back().end != time.start) {
            usage.covered.push_back(time);
        }
        usage.covered.back().end = time.end;
        for (const QueueSeries& queue : set.queues) {
            if (const double mean = queue.of(Amount::Used)[column].mean; mean > 0) {
                usage.memorySeconds[m_reader.head().queues[indexOf(queue.queue)].path] +=
                    mean * std::chrono::duration<double>(time.length()).count();
            }
        }
    }

    Reader& m_reader;
    std::vector<QueueId> m_leaves;
};

} // namespace

RecordedUsage recordedUsage(Reader& reader, Millis from)
{
    UsageIntegral integral(reader);
    if (const Millis end = reader.recorded().end; from < end) {
        integral.add({from, end});
    }
    return std::move(integral.usage);
}

} // namespace yarnscope::whatif
