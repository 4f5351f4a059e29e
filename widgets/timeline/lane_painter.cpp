#include "widgets/timeline/lane_painter.h"

#include "widgets/common/icons.h"
#include "widgets/common/painting.h"
#include "widgets/common/shaped_text.h"
#include "widgets/timeline/band.h"
#include "widgets/timeline/lane_texts.h"
#include "widgets/timeline/span_painter.h"

#include <QPainter>

#include <set>

namespace yarnscope {

namespace {

class LanePainter {
public:
    LanePainter(QPainter& painter, const LaneScene& scene)
        : m_painter(painter),
          m_scene(scene),
          m_spans(painter, scene.scale, scene.layout.barHeight()),
          m_selects(scene.selection != Selection() && scene.selection != Selection(rootQueue))
    {
        const auto* selected = std::get_if<QueueId>(&scene.selection);
        for (const QueueRow& queue : scene.cluster.queues) {
            m_fills.push_back(theme().queue(queue.colour));
            m_inSelectedQueue.push_back(selected && scene.cluster.isWithin(queue.id, *selected));
        }
        painter.setFont(themeFont(TextStyle::Small));
    }

    void paint()
    {
        std::vector<std::pair<const TimelineGroup*, const TimelineRow*>> rows;
        for (const TimelineGroup& group : m_scene.timeline.groups) {
            if (isInView(group.firstRow, group.height)) {
                paintGroup(group);
            }
            for (const TimelineRow& row : group.rows) {
                if (isInView(row.row, isRack(group) ? group.height : 1)) {
                    rows.emplace_back(&group, &row);
                    if (row.spans.empty() && isCrowded(row, m_scene.scale)) {
                        m_crowded.insert(kindredOf(group));
                    }
                }
            }
        }
        m_painter.setClipRect(m_scene.scale.left, 0, m_scene.scale.width, m_scene.height);
        for (const auto& [group, row] : rows) {
            paintBlocks(*group, *row);
            paintSpans(*row);
        }
        for (const auto& [group, row] : rows) {
            paintSigns(*group, *row);
        }
        outlineSelection();
    }

private:
    [[nodiscard]] int topOf(int row) const { return m_scene.top + (row * m_scene.layout.pitch); }
    [[nodiscard]] bool isInView(int row, int rows) const
    {
        return topOf(row + rows) >= 0 && topOf(row) <= m_scene.height;
    }

    /// All racks are drawn alike, so that they can be compared, and so are the rows of any other group.
    static const TimelineGroup* kindredOf(const TimelineGroup& group) { return isRack(group) ? nullptr : &group; }

    [[nodiscard]] bool hasTicks(const TimelineGroup& group, const TimelineRow& row) const
    {
        return row.spans.empty() && m_crowded.contains(kindredOf(group));
    }

    [[nodiscard]] bool isDim(const Span& span) const
    {
        const Selection& selection = m_scene.selection;
        return m_selects && !m_inSelectedQueue[indexOf(span.queue)] && selection != Selection(span.container) &&
               selection != Selection(span.node) && selection != Selection(span.container.application);
    }

    void paintGroup(const TimelineGroup& group)
    {
        constexpr int lineHeight = 16;
        constexpr int arrow = 12;
        const LaneLayout& layout = m_scene.layout;
        const int margin = ((layout.spacing * layout.pitch) + 1) / 2;
        const int top = topOf(group.firstRow) - margin;
        const int bottom = topOf(group.firstRow + group.height) - margin;
        const bool selected = isRack(group) ? &group == m_scene.currentRack : group.subject == m_scene.selection;
        if (selected) {
            m_painter.fillRect(0, top, m_scene.scale.right(), bottom - top, theme().selection);
        }
        m_painter.fillRect(8, bottom - 1, m_scene.scale.right() - 8, 1, theme().grid);

        // The name stays in view for as long as any of its group does.
        const int middle = (std::max(top, 0) + std::min(bottom, m_scene.height)) / 2;
        const int y = std::max(top, std::min(middle - (lineHeight / 2), bottom - lineHeight));
        const bool hasArrow = canToggle(group, m_scene.expanded);
        if (hasArrow) {
            lineIcon(isFolded(group) ? "chevron-right" : "chevron-down", QPalette::PlaceholderText)
                .paint(&m_painter, 2, y + 2, arrow, arrow);
        }
        const int left = hasArrow ? 2 + arrow : 8;
        const QRect room(left, y, m_scene.scale.left - 8 - left, lineHeight);
        const TextStyle style = isRack(group) ? TextStyle::SmallStrong : TextStyle::Small;
        paintText(m_painter, room, elidedText(shortNameOf(group), style, room.width(), Qt::ElideMiddle), style,
                  selected ? theme().text : theme().muted, isRack(group) ? Qt::AlignLeft : Qt::AlignRight);
    }

    /// A rack's strip takes all its rows.
    [[nodiscard]] int heightOfBlocks(const TimelineGroup& group, bool strip) const
    {
        const LaneLayout& layout = m_scene.layout;
        if (isRack(group)) {
            return std::max(((group.height - layout.spacing) * layout.pitch) - 2, 1);
        }
        // The rows of a folded group touch, and read as one picture of how full it is.
        return isFolded(group) && !strip ? layout.pitch : layout.barHeight();
    }

    [[nodiscard]] QRgb colourOf(const SpanBlock& block, bool ofRack, bool strip) const
    {
        // A rack of many queues is a pale ground for its marks.
        QColor colour = ofRack && block.queue == rootQueue ? theme().border : m_fills[indexOf(block.queue)];
        if (m_selects && !block.selected) {
            colour = dimmed(colour);
        }
        return (strip ? colour : blend(theme().surface, colour, 0.4 + (0.6 * block.fill))).rgb();
    }

    void paintBlocks(const TimelineGroup& group, const TimelineRow& row)
    {
        const bool ticks = hasTicks(group, row);
        if (row.blocks.empty() && !ticks) {
            return;
        }
        const bool rack = isRack(group);
        const bool strip = rack || (m_scene.layout.maxPerGroup == 1 && group.rowCount == 1);
        const int room = heightOfBlocks(group, strip);
        Band band(m_scene.scale, room);
        for (const SpanBlock& block : row.blocks) {
            const int height = strip ? std::clamp(qRound(block.fill * static_cast<float>(room)), 1, room) : room;
            band.fill(block.time, height, colourOf(block, rack, strip));
        }
        if (ticks) {
            band.addTicks(row.marks);
        }
        band.paint(m_painter, topOf(row.row));
    }

    void paintSpans(const TimelineRow& row)
    {
        const bool labelled = m_scene.layout.barHeight() >= m_painter.font().pixelSize();
        for (const Span& span : row.spans) {
            m_spans.paintSpan(span, topOf(row.row), m_fills[indexOf(span.queue)], isDim(span));
            if (labelled && span.running) {
                paintLabel(span, topOf(row.row));
            }
        }
    }

    void paintLabel(const Span& span, int top)
    {
        const TimeScale& scale = m_scene.scale;
        const int left = std::max(scale.pixelOf(*span.running), scale.left) + 4;
        const int right = std::min(scale.pixelOf(span.warned.value_or(span.end)), scale.right()) - 4;
        if (right - left < 3 * m_painter.font().pixelSize()) {
            return;
        }
        const QString label = labelOf(span, m_scene.timeline.grouping, m_scene.cluster);
        paintText(m_painter, QRect(left, top, right - left, m_scene.layout.barHeight()), label, TextStyle::Small,
                  isDim(span) ? theme().text : labelColourOn(m_fills[indexOf(span.queue)]));
    }

    void paintSigns(const TimelineGroup& group, const TimelineRow& row)
    {
        for (const Span& span : row.spans) {
            m_spans.paintEnding(span, topOf(row.row), isDim(span));
            if (m_scene.atRisk.contains(span.container)) {
                m_spans.paintRisk(span, m_scene.playhead, topOf(row.row));
            }
        }
        if (hasTicks(group, row)) {
            return;
        }
        const int lowered = isRack(group) ? (heightOfBlocks(group, true) - m_scene.layout.barHeight()) / 2 : 0;
        for (const MarkKind kind : {MarkKind::Warned, MarkKind::Spared, MarkKind::Killed}) {
            // Signs closer than this would blot each other out.
            const Millis apart = m_scene.scale.lengthOf(kind == MarkKind::Warned ? 1 : 4);
            std::optional<Millis> previous;
            for (const PreemptionMark& mark : row.marks) {
                if (mark.kind == kind && (!previous || mark.time - *previous >= apart)) {
                    m_spans.paintMark(kind, mark.time, topOf(row.row) + lowered, isDim(mark, group, row));
                    previous = mark.time;
                }
            }
        }
    }

    /// A mark that stands for several containers may be about the selection, so only its span can dim it.
    [[nodiscard]] bool isDim(const PreemptionMark& mark, const TimelineGroup& group, const TimelineRow& row) const
    {
        if (!m_selects || group.subject == m_scene.selection) {
            return false;
        }
        const auto span = std::ranges::find(row.spans, mark.container, &Span::container);
        return span != row.spans.end() && isDim(*span);
    }

    void outlineSelection()
    {
        if (const LaneHit hit = locate(m_scene.timeline, m_scene.selection); hit.span) {
            const QRect bar = m_spans.barOf(*hit.span, topOf(hit.row->row));
            paintBox(m_painter, bar.adjusted(-2, -2, 2, 2), Qt::transparent, theme().text, 2);
        }
    }

    QPainter& m_painter;
    const LaneScene& m_scene;
    SpanPainter m_spans;
    bool m_selects;
    /// These two are indexed by queue.
    std::vector<QColor> m_fills;
    std::vector<bool> m_inSelectedQueue;
    std::set<const TimelineGroup*> m_crowded;
};

} // namespace

void paintLanes(QPainter& painter, const LaneScene& scene)
{
    LanePainter(painter, scene).paint();
}

} // namespace yarnscope
