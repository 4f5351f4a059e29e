#include "widgets/whatif/contrast_painting.h"

#include "core/wording/whatif/figure_words.h"
#include "widgets/common/painting.h"

#include <QCoreApplication>
#include <QPainter>

namespace yarnscope {

namespace {

int lineHeightOf(TextStyle style)
{
    return QFontMetrics(themeFont(style)).height();
}

QString baselineRemark(const whatif::Contrast& contrast)
{
    const QString baseline = whatif::formatFigure(contrast.figure, contrast.baseline.mean);
    if (baseline == whatif::formatFigure(contrast.figure, contrast.variant.mean)) {
        return contrast.variant.isKnown() ? QCoreApplication::translate("WhatIf", "same") : QString();
    }
    return QCoreApplication::translate("WhatIf", "was %1").arg(baseline);
}

} // namespace

QColor colourOf(whatif::Trend trend)
{
    const std::array colours{theme().text, theme().accent, theme().error};
    return colours.at(indexOf(trend));
}

void paintTrendMark(QPainter& painter, QPointF centre, whatif::Trend trend)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (trend == whatif::Trend::Same) {
        painter.setBrush(theme().muted);
        painter.drawEllipse(centre, 2.5, 2.5);
    } else {
        const double tip = trend == whatif::Trend::Worse ? 3.5 : -3.5;
        painter.setBrush(colourOf(trend));
        painter.drawPolygon(
            QPolygonF({centre + QPointF(-4, -tip), centre + QPointF(4, -tip), centre + QPointF(0, tip)}));
    }
    painter.restore();
}

void paintContrast(QPainter& painter, const QRect& area, const whatif::Contrast& contrast, TextStyle style, bool ranged)
{
    QRect line(area.left(), area.top() + ((area.height() - contrastHeight(style, ranged)) / 2), area.width(),
               lineHeightOf(style));
    paintText(painter, line, whatif::formatFigure(contrast.figure, contrast.variant.mean), style,
              colourOf(contrast.trend));
    line = QRect(line.left(), line.bottom() + 1, line.width(), lineHeightOf(TextStyle::Small));
    if (ranged) {
        paintText(painter, line, whatif::formatRange(contrast.figure, contrast.variant), TextStyle::Small,
                  theme().muted);
        line.translate(0, line.height());
    }
    paintText(painter, line, baselineRemark(contrast), TextStyle::Small, theme().muted);
}

int contrastHeight(TextStyle style, bool ranged)
{
    return lineHeightOf(style) + ((ranged ? 2 : 1) * lineHeightOf(TextStyle::Small));
}

int contrastWidth(const whatif::Contrast& contrast, TextStyle style)
{
    const QFontMetrics small(themeFont(TextStyle::Small));
    return std::max({QFontMetrics(themeFont(style))
                         .horizontalAdvance(whatif::formatFigure(contrast.figure, contrast.variant.mean)),
                     small.horizontalAdvance(baselineRemark(contrast)),
                     small.horizontalAdvance(whatif::formatRange(contrast.figure, contrast.variant))}) +
           2;
}

QString describeContrast(const whatif::Contrast& contrast)
{
    const std::array sentences{QCoreApplication::translate("WhatIf", "Baseline %1, variant %2."),
                               QCoreApplication::translate("WhatIf", "Baseline %1, variant %2: better."),
                               QCoreApplication::translate("WhatIf", "Baseline %1, variant %2: worse.")};
    return sentences.at(indexOf(contrast.trend))
        .arg(whatif::formatSpread(contrast.figure, contrast.baseline),
             whatif::formatSpread(contrast.figure, contrast.variant));
}

} // namespace yarnscope
