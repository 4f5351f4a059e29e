#include "core/recording/index/row_builder.h"

#include "core/recording/index/series_chunk.h"

#include <algorithm>
#include <utility>

namespace yarnscope {

RowBuilder::RowBuilder(TimeRange range, int pixels)
    : m_range(range),
      m_pixel(std::max((range.length() + Millis(pixels - 1)) / pixels, Millis(1))),
      m_origin(floorTo(range.start, m_pixel)),
      m_pixels(pixelOf(range.end - Millis(1)) + 1)
{
}

bool RowBuilder::shows(Millis start, Millis end) const
{
    return start < m_range.end && std::max(end, start + Millis(1)) > m_range.start;
}

void RowBuilder::addToBlocks(Millis start, Millis end, QueueId queue, bool selected)
{
    m_hasBlocks = true;
    end = std::max(end, start + Millis(1));
    const std::size_t first = pixelOf(std::max(start, m_origin));
    const std::size_t last = pixelOf(std::min(end, m_range.end) - Millis(1));
    ++m_pixels[first].containers;
    for (std::size_t index = first; index <= last; ++index) {
        Pixel& pixel = m_pixels[index];
        const Millis from = m_origin + m_pixel * static_cast<std::int64_t>(index);
        const Millis busy = std::min(end, from + m_pixel) - std::max(start, from);
        pixel.busy += busy;
        pixel.selected = pixel.selected || selected;
        pixel.lead += pixel.queue == queue ? busy : -busy;
        if (pixel.lead < Millis{}) {
            pixel.queue = queue;
            pixel.lead = -pixel.lead;
        }
    }
}

void RowBuilder::addMark(const PreemptionMark& mark)
{
    if (m_range.contains(mark.time)) {
        m_row.marks.push_back(mark);
    }
}

void RowBuilder::takeBlocks(int lanes)
{
    // With few degrees of fill, neighbours join.
    constexpr double degrees = 8;
    const auto room = static_cast<double>(m_pixel.count() * lanes);
    Millis from = m_origin;
    for (Pixel& pixel : m_pixels) {
        if (pixel.busy > Millis{}) {
            const double share = std::min(static_cast<double>(pixel.busy.count()) / room, 1.0);
            const auto fill = static_cast<float>(std::ceil(share * degrees) / degrees);
            SpanBlock* last = m_row.blocks.empty() ? nullptr : &m_row.blocks.back();
            if (last && last->time.end == from && last->queue == pixel.queue && last->fill == fill &&
                last->selected == pixel.selected) {
                last->time.end += m_pixel;
                last->containers += pixel.containers;
            } else {
                m_row.blocks.push_back({{from, from + m_pixel}, pixel.queue, pixel.containers, fill, pixel.selected});
            }
            pixel = {};
        }
        from += m_pixel;
    }
}

void RowBuilder::mergeMarks()
{
    std::ranges::sort(m_row.marks, {},
                      [](const PreemptionMark& mark) { return std::tie(mark.time, mark.kind, mark.container); });
    std::vector<PreemptionMark> merged;
    std::array<std::optional<std::size_t>, 3> latestOfKind;
    for (const PreemptionMark& mark : m_row.marks) {
        std::optional<std::size_t>& latest = latestOfKind[indexOf(mark.kind)];
        if (latest && pixelOf(merged[*latest].time) == pixelOf(mark.time)) {
            ++merged[*latest].count;
        } else {
            latest = merged.size();
            merged.push_back(mark);
        }
    }
    m_row.marks = std::move(merged);
}

TimelineRow RowBuilder::take(int row, int lanes)
{
    if (std::exchange(m_hasBlocks, false)) {
        takeBlocks(lanes);
    }
    mergeMarks();
    m_row.row = row;
    return std::exchange(m_row, {});
}

} // namespace yarnscope
