#pragma once

#include "core/recording/timeline.h"
#include "widgets/common/time_scale.h"

#include <QImage>

class QPainter;

namespace yarnscope {

/// One row's blocks and ticks. There can be several for each pixel, so they are written straight into an image.
class Band {
public:
    Band(const TimeScale& scale, int height);

    /// The lowest `height` pixels, and at least one pixel wide.
    void fill(TimeRange time, int height, QRgb colour);
    /// For marks that are too many for their signs. Kills hang from the top, the longer the more they are; warnings
    /// and reprieves are short and pale.
    void addTicks(const std::vector<PreemptionMark>& marks);
    void paint(QPainter& painter, int top) const;

private:
    void fillPixels(int left, int right, int top, int bottom, QRgb colour);

    TimeScale m_scale;
    QImage m_image;
};

/// Whether the signs of a row's marks would run into each other.
bool isCrowded(const TimelineRow& row, const TimeScale& scale);

} // namespace yarnscope
