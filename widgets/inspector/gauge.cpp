#include "widgets/inspector/gauge.h"

#include "widgets/common/painting.h"

#include <QPainter>

#include <numeric>

namespace yarnscope {

void Gauge::paint(QPainter& painter, const QRect& area) const
{
    constexpr double gap = 2;
    constexpr double narrowest = 4;
    const double taken =
        std::accumulate(held.begin(), held.end(), 0.0, [](double sum, const Part& part) { return sum + part.amount; });
    const QRect bar(area.left(), area.top() + 11, area.width() - 2, 14);
    const double scale = (bar.width() - narrowest) / std::max({taken + wanted, limit, 1.0});
    double left = bar.left();
    for (const Part& part : held) {
        const double width = part.amount * scale;
        paintBox(painter, QRectF(left, bar.top(), width > narrowest ? width - gap : width, bar.height()),
                 theme().queue(part.colour), {}, 2);
        left += width;
    }
    if (wanted > 0) {
        paintBox(painter,
                 QRectF(std::round(left), bar.top(), std::round(std::max(wanted * scale, narrowest)), bar.height()),
                 Qt::transparent, theme().text, 2);
    }
    const int mark = bar.left() + static_cast<int>(std::lround(limit * scale));
    painter.fillRect(QRect(mark - 1, bar.top() - 5, 2, bar.height() + 10), theme().error);
    const int width = QFontMetrics(themeFont(TextStyle::Small)).horizontalAdvance(limitLabel) + 2;
    const int labelLeft = std::max(area.left(), std::min(mark - (width / 2), area.right() - width));
    paintText(painter, QRect(labelLeft, bar.bottom() + 7, width, 18), limitLabel, TextStyle::Small, theme().muted);
}

} // namespace yarnscope
