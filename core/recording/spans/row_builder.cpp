#include "core/recording/spans/row_builder.h"

#include "core/recording/index/series_chunk.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace yarnscope {

RowBuilder::RowBuilder(TimeRange range, int pixels)
    : m_range(range),
      m_pixel(std::max((range.length() + Millis(pixels - 1)) / pixels, Millis(1))),
      m_origin(floorTo(range.start, m_pixel)),
      m_pixels(pixelOf(range.end - Millis(1)) + 1)
{
}

void RowBuilder::Cell::add(const Cell& other)
{
    busy += other.busy;
    selected = selected || other.selected;
    const double sum = lead + (queue == other.queue ? other.lead : -other.lead);
    queue = sum < 0 ? other.queue : queue;
    lead = std::abs(sum);
}

void RowBuilder::addToBlocks(const RowLoad& load)
{
    const Millis start = load.time.start;
    const Millis end = std::max(load.time.end, start + Millis(1));
    if (!shows(start, end)) {
        return;
    }
    if (!std::exchange(m_hasBlocks, true)) {
        m_cells.assign(2 * m_pixels, {});
        m_containers.assign(m_pixels, 0);
    }
    const auto cellOf = [&](Millis length) {
        const double busy = load.weight * static_cast<double>(length.count());
        return Cell{.busy = busy, .lead = busy, .queue = load.queue, .selected = load.selected};
    };
    const auto addPart = [&](std::size_t pixel) {
        const Millis from = m_origin + m_pixel * static_cast<std::int64_t>(pixel);
        m_cells[m_pixels + pixel].add(cellOf(std::min(end, from + m_pixel) - std::max(start, from)));
    };
    const std::size_t first = pixelOf(std::max(start, m_origin));
    const std::size_t last = pixelOf(std::min(end, m_range.end) - Millis(1));
    m_containers[first] += load.containers;
    addPart(first);
    if (first < last) {
        addPart(last);
    }
    const Cell whole = cellOf(m_pixel);
    for (std::size_t left = m_pixels + first + 1, right = m_pixels + last; left < right; left /= 2, right /= 2) {
        if (left % 2 == 1) {
            m_cells[left++].add(whole);
        }
        if (right % 2 == 1) {
            m_cells[--right].add(whole);
        }
    }
}

void RowBuilder::addMark(const PreemptionMark& mark)
{
    if (!m_range.contains(mark.time)) {
        return;
    }
    if (m_row.marks.empty()) {
        m_markPlaces.assign(m_pixels, {});
    }
    std::uint32_t& place = m_markPlaces[pixelOf(mark.time)][indexOf(mark.kind)];
    if (place == 0) {
        m_row.marks.push_back(mark);
        place = static_cast<std::uint32_t>(m_row.marks.size());
        return;
    }
    PreemptionMark& merged = m_row.marks[place - 1];
    merged.count += mark.count;
    if (std::tie(mark.time, mark.container) < std::tie(merged.time, merged.container)) {
        merged.time = mark.time;
        merged.container = mark.container;
    }
}

void RowBuilder::takeBlocks(double room, Mixture mixture)
{
    // With few degrees of fill, neighbours join.
    constexpr double degrees = 8;
    constexpr double clearLead = 0.25;
    for (std::size_t cell = 2; cell < m_cells.size(); ++cell) {
        m_cells[cell].add(m_cells[cell / 2]);
    }
    const double full = static_cast<double>(m_pixel.count()) * room;
    for (std::size_t index = 0; index < m_pixels; ++index) {
        const Cell& pixel = m_cells[m_pixels + index];
        if (pixel.busy <= 0) {
            continue;
        }
        const Millis from = m_origin + m_pixel * static_cast<std::int64_t>(index);
        const auto fill = static_cast<float>(std::ceil(pixel.busy / std::max(full, pixel.busy) * degrees) / degrees);
        const bool mixed = mixture == Mixture::Root && pixel.lead < clearLead * pixel.busy;
        const QueueId queue = mixed ? rootQueue : pixel.queue;
        SpanBlock* last = m_row.blocks.empty() ? nullptr : &m_row.blocks.back();
        if (last && last->time.end == from && last->queue == queue && last->fill == fill &&
            last->selected == pixel.selected) {
            last->time.end += m_pixel;
            last->containers += m_containers[index];
        } else {
            m_row.blocks.push_back({{from, from + m_pixel}, queue, m_containers[index], fill, pixel.selected});
        }
    }
}

TimelineRow RowBuilder::take(int row, double room, Mixture mixture)
{
    if (std::exchange(m_hasBlocks, false)) {
        takeBlocks(room, mixture);
    }
    std::ranges::sort(m_row.spans, {}, &Span::start);
    std::ranges::sort(m_row.marks, {}, [](const PreemptionMark& mark) { return std::pair(mark.time, mark.kind); });
    m_row.row = row;
    return std::exchange(m_row, {});
}

} // namespace yarnscope
