#include "widgets/timeline/band.h"

#include "widgets/common/theme.h"

#include <QPainter>

#include <algorithm>
#include <bit>
#include <span>

namespace yarnscope {

Band::Band(const TimeScale& scale, int height)
    : m_scale(scale), m_image(scale.width, height, QImage::Format_ARGB32_Premultiplied)
{
    m_image.fill(0);
}

void Band::fillPixels(int left, int right, int top, int bottom, QRgb colour)
{
    const std::span pixels(reinterpret_cast<QRgb*>(m_image.bits()), m_image.sizeInBytes() / sizeof(QRgb));
    right = std::clamp(right - m_scale.left, 0, m_scale.width);
    left = std::clamp(left - m_scale.left, 0, right);
    for (int y = top; y < bottom; ++y) {
        std::ranges::fill(pixels.subspan((y * m_scale.width) + left, right - left), colour);
    }
}

void Band::fill(TimeRange time, int height, QRgb colour)
{
    const int left = m_scale.pixelOf(time.start);
    const int bottom = m_image.height();
    fillPixels(left, std::max(m_scale.pixelOf(time.end), left + 1), bottom - height, bottom, colour);
}

void Band::addTicks(const std::vector<PreemptionMark>& marks)
{
    const int room = m_image.height();
    const int shortest = std::max(room / 4, 1);
    const QRgb strong = theme().preemption.rgb();
    const QRgb pale = blend(theme().preemption, theme().surface, 0.55).rgb();
    for (const bool kills : {false, true}) {
        for (const PreemptionMark& mark : marks) {
            if ((mark.kind == MarkKind::Killed) == kills) {
                // One kill, two, four and eight.
                const auto doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(mark.count)));
                const int x = m_scale.pixelOf(mark.time);
                fillPixels(x, x + 1, 0, kills ? std::min(shortest * doublings, room) : shortest, kills ? strong : pale);
            }
        }
    }
}

void Band::paint(QPainter& painter, int top) const
{
    painter.drawImage(m_scale.left, top, m_image);
}

bool isCrowded(const TimelineRow& row, const TimeScale& scale)
{
    constexpr int pixelsPerSign = 16;
    const auto hasSign = [&](const PreemptionMark& mark) {
        return mark.kind != MarkKind::Warned && scale.range.contains(mark.time);
    };
    return std::ranges::count_if(row.marks, hasSign) * pixelsPerSign > scale.width;
}

} // namespace yarnscope
