#include "widgets/timeline/lane_table.h"

#include "core/wording/names.h"
#include "core/wording/units.h"
#include "widgets/timeline/lane_texts.h"

#include <QCoreApplication>

#include <algorithm>

namespace yarnscope {

namespace {

struct LaneTableWords {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

struct LaneLine {
    std::optional<ContainerId> container;
    std::optional<QueueId> queue;
    TimeRange time;
    std::optional<Millis> warned;
    QString news;
};

std::vector<LaneLine> linesOf(const TimelineRow& row, const TimelineGroup& group, const ClusterView& cluster)
{
    std::vector<LaneLine> lines;
    lines.reserve(row.spans.size() + row.blocks.size());
    for (const Span& span : row.spans) {
        lines.push_back({span.container, span.queue, {span.start, span.end}, span.warned, describeEnd(span)});
    }
    for (const SpanBlock& block : row.blocks) {
        lines.push_back(
            {.queue = block.queue, .time = block.time, .news = contentOf(block, group, cluster).join(u" · ")});
    }
    for (const PreemptionMark& mark : row.marks) {
        if (mark.count > 1 || std::ranges::find(row.spans, mark.container, &Span::container) == row.spans.end()) {
            lines.push_back({.container = mark.container, .time = {mark.time, mark.time}, .news = newsOf(mark)});
        }
    }
    std::ranges::stable_sort(lines, {}, [](const LaneLine& line) { return line.time.start; });
    return lines;
}

QString textOf(const LaneLine& line, const TimelineGroup& group, const ClusterView& cluster)
{
    QStringList cells{inOneLine(group.label),
                      line.container ? QString::fromStdString(toString(*line.container)) : QString(),
                      line.queue ? inOneLine(cluster.queues[indexOf(*line.queue)].path) : QString(),
                      formatPreciseClock(line.time.start),
                      formatPreciseClock(line.time.end),
                      line.warned ? formatPreciseClock(*line.warned) : QString(),
                      line.news};
    std::ranges::transform(cells, cells.begin(), asPastedCell);
    return cells.join(u'\t') + u'\n';
}

} // namespace

QString tableOf(const Timeline& timeline, const ClusterView& cluster, int firstRow, int lastRow, TimeRange range)
{
    const QStringList headings{timeline.grouping == Grouping::ByNode ? LaneTableWords::tr("Node")
                                                                     : LaneTableWords::tr("Application"),
                               LaneTableWords::tr("Container"),
                               LaneTableWords::tr("Queue"),
                               LaneTableWords::tr("From"),
                               LaneTableWords::tr("To"),
                               LaneTableWords::tr("Warned"),
                               LaneTableWords::tr("What happened")};
    QString table = headings.join(u'\t') + u'\n';
    for (const TimelineGroup& group : timeline.groups) {
        for (const TimelineRow& row : group.rows) {
            if (row.row < firstRow || row.row > lastRow) {
                continue;
            }
            for (const LaneLine& line : linesOf(row, group, cluster)) {
                if (line.time.start <= range.end && line.time.end >= range.start) {
                    table += textOf(line, group, cluster);
                }
            }
        }
    }
    return table;
}

} // namespace yarnscope
