#pragma once

#include "core/recording/timeline.h"

namespace yarnscope {

/// Gathers one row of the timeline at its level of detail. Pixels start at multiples of their length, so that
/// panning does not change what they hold.
class RowBuilder {
public:
    RowBuilder(TimeRange range, int pixels);

    /// An instant counts as its millisecond.
    [[nodiscard]] bool shows(Millis start, Millis end) const;
    [[nodiscard]] bool isWide(Millis start, Millis end) const { return end - start >= m_pixel; }

    void addSpan(const Span& span) { m_row.spans.push_back(span); }
    void addToBlocks(Millis start, Millis end, QueueId queue, bool selected);
    void addMark(const PreemptionMark& mark);

    /// `lanes` is how many the row stands for. The builder is then ready for the next.
    TimelineRow take(int row, int lanes);

private:
    struct Pixel {
        Millis busy{};
        std::int64_t containers = 0;
        /// The leader of a running majority vote, in which each span weighs its time.
        QueueId queue{};
        Millis lead{};
        bool selected = false;
    };

    void takeBlocks(int lanes);
    void mergeMarks();
    [[nodiscard]] std::size_t pixelOf(Millis time) const
    {
        return static_cast<std::size_t>((time - m_origin) / m_pixel);
    }

    TimeRange m_range;
    Millis m_pixel;
    Millis m_origin;
    std::vector<Pixel> m_pixels;
    bool m_hasBlocks = false;
    TimelineRow m_row;
};

} // namespace yarnscope
