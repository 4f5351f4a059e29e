#include "widgets/teach/stage.h"

#include "widgets/common/theme.h"

#include <QPainter>
#include <QWidget>

namespace yarnscope {

Scene::Scene(const Frame& frame) : cluster(frame.cluster), now(frame.cursor)
{
    constexpr std::array shades{0.0, 0.5, -0.35, 0.25, 0.75, -0.55};
    std::vector<std::size_t> seenInQueue(cluster->queues.size());
    for (const ApplicationRow& application : cluster->applications) {
        if (!application->queue) {
            continue;
        }
        const double shade = shades[seenInQueue[indexOf(*application->queue)]++ % shades.size()];
        if (!hasEnded(application->phase)) {
            const QColor hue = theme().queue(cluster->queues[indexOf(*application->queue)].colour);
            const std::string& name = application->name;
            actors[application->id] = {application,
                                       QString::fromStdString(name.empty() ? toString(application->id) : name),
                                       blend(hue, shade < 0 ? Qt::black : Qt::white, std::abs(shade))};
        }
    }
}

QColor Scene::colourOf(const ApplicationId& application, QueueId queue) const
{
    const auto actor = actors.find(application);
    return actor != actors.end() ? actor->second.colour : theme().queue(cluster->queues[indexOf(queue)].colour);
}

QString Scene::nameOf(const ApplicationId& application) const
{
    const auto actor = actors.find(application);
    return actor != actors.end() ? actor->second.name : QString();
}

double stageScale(const QWidget& widget)
{
    const QSize size = widget.window()->size();
    return std::max(0.8, std::min(size.width() / 1280.0, size.height() / 720.0));
}

QFont stageFont(double pixels, bool strong)
{
    QFont font = themeFont(strong ? TextStyle::Strong : TextStyle::Body);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

double StageText::paint(QPainter& painter, const QRectF& area, const QString& text) const
{
    painter.setFont(stageFont(pixels, strong));
    painter.setPen(colour);
    const QFontMetricsF metrics(painter.font());
    const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width() + 1, Qt::TextSingleLine);
    painter.drawText(area, alignment.toInt() | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip, shown);
    return metrics.horizontalAdvance(shown);
}

double StageText::widthOf(const QString& text) const
{
    return QFontMetricsF(stageFont(pixels, strong)).horizontalAdvance(text);
}

} // namespace yarnscope
