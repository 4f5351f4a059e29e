#pragma once

#include "core/recording/timeline.h"

#include <array>

namespace yarnscope {

/// What takes up part of a row for a while.
struct RowLoad {
    TimeRange time;
    QueueId queue{};
    /// In the unit of the row's room.
    double weight = 1;
    std::int64_t containers = 1;
    bool selected = false;
};

/// Gathers one row of the timeline at its level of detail, in memory that follows its pixels alone. Pixels start at
/// multiples of their length, so that panning does not change what they hold.
class RowBuilder {
public:
    /// Which queue a block names where none holds most of it.
    enum class Mixture : std::uint8_t { AnyOfThem, Root };

    RowBuilder(TimeRange range, int pixels);

    /// An instant counts as its millisecond.
    [[nodiscard]] bool shows(Millis start, Millis end) const
    {
        return start < m_range.end && std::max(end, start + Millis(1)) > m_range.start;
    }

    [[nodiscard]] bool isWide(Millis start, Millis end) const { return end - start >= m_pixel; }

    // In any order. What does not show is passed over.
    void addSpan(const Span& span) { m_row.spans.push_back(span); }
    void addToBlocks(const RowLoad& load);
    void addMark(const PreemptionMark& mark);

    /// `room` is the weight that fills it. The builder is then ready for the next.
    TimelineRow take(int row, double room, Mixture mixture = Mixture::AnyOfThem);

private:
    struct Cell {
        /// Weight times milliseconds, in one pixel.
        double busy = 0;
        /// The leader of a running majority vote, in which each load weighs that much.
        double lead = 0;
        QueueId queue{};
        bool selected = false;

        void add(const Cell& other);
    };

    void takeBlocks(double room, Mixture mixture);
    [[nodiscard]] std::size_t pixelOf(Millis time) const
    {
        return static_cast<std::size_t>((time - m_origin) / m_pixel);
    }

    TimeRange m_range;
    Millis m_pixel;
    Millis m_origin;
    std::size_t m_pixels;
    /// A binary tree whose leaves, from `m_pixels` on, are the pixels. A cell holds for all pixels below it, so a
    /// long load touches few.
    std::vector<Cell> m_cells;
    std::vector<std::int64_t> m_containers;
    bool m_hasBlocks = false;
    /// For each pixel and kind, 1 more than the index of its mark, or 0.
    std::vector<std::array<std::uint32_t, 3>> m_markPlaces;
    TimelineRow m_row;
};

} // namespace yarnscope
