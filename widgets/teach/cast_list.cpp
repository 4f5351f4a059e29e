#include "widgets/teach/cast_list.h"

#include "core/wording/units.h"
#include "widgets/common/painting.h"

#include <QPainter>

namespace yarnscope {

namespace {

constexpr double castLineHeight = 30;

} // namespace

CastList::CastList(const Scene& scene, QWidget* parent) : QWidget(parent), m_scene(scene)
{
    setAccessibleName(tr("Live applications"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
}

void CastList::refresh()
{
    constexpr qsizetype mostSpoken = 20;
    QStringList lines;
    for (auto actor = m_scene.actors.begin(); actor != m_scene.actors.end() && lines.size() < mostSpoken; ++actor) {
        lines += QStringLiteral("%1: %2").arg(actor->second.name, stateOf(*actor->second.application));
    }
    setAccessibleDescription(lines.join(u'\n'));
    setMinimumHeight(qRound(((3 * castLineHeight) + 12) * stageScale(*this)));
    update();
}

QString CastList::stateOf(const ApplicationRecord& application) const
{
    if (application.phase != ApplicationPhase::Running) {
        if (application.attempts.size() > 1) {
            return tr("attempt %1 waits").arg(application.attempts.size());
        }
        const auto waited =
            std::chrono::floor<std::chrono::seconds>(m_scene.now - application.submitted.value_or(Millis{}));
        return application.submitted && waited.count() > 0 ? tr("waiting for %1").arg(formatDuration(waited))
                                                           : tr("waiting");
    }
    const QString held = formatMemory(application.used.memoryMiB());
    const std::int64_t wanted = m_scene.cluster->demandKnown ? application.pending.amount.memoryMiB() : 0;
    return wanted > 0 ? tr("%1, wants %2 more").arg(held, formatMemory(wanted)) : held;
}

void CastList::paintLine(QPainter& painter, QRectF line, const Scene::Actor& actor) const
{
    const ApplicationRecord& application = *actor.application;
    const bool waits = application.phase != ApplicationPhase::Running;
    const QRectF swatch(line.left(), line.center().y() - 9, 18, 18);
    paintBox(painter, swatch, actor.colour, {}, 4);
    if (waits) {
        paintBox(painter, swatch.adjusted(3, 3, -3, -3), theme().panel, {}, 2);
    }
    const StageText state{18, waits ? theme().warning : theme().text, waits, Qt::AlignRight};
    line.setRight(line.right() - state.paint(painter, line, stateOf(application)) - 10);
    line.setLeft(swatch.right() + 8);
    line.setLeft(line.left() + StageText{19, theme().text, true}.paint(painter, line, actor.name) + 8);
    StageText{17, theme().muted}.paint(painter, line.adjusted(0, 2, 0, 0), QString::fromStdString(application.user));
}

void CastList::paintEvent(QPaintEvent*)
{
    const double scale = stageScale(*this);
    QPainter painter(this);
    painter.scale(scale, scale);
    QRectF line(20, 8, (width() / scale) - 40, castLineHeight);
    if (m_scene.cluster && m_scene.actors.empty()) {
        StageText{18, theme().muted}.paint(painter, line, tr("No application is running."));
    }
    const auto room = static_cast<std::ptrdiff_t>(((height() / scale) - line.top()) / castLineHeight);
    const std::ptrdiff_t shown = std::ssize(m_scene.actors) <= room ? std::ssize(m_scene.actors) : room - 1;
    auto actor = m_scene.actors.begin();
    for (std::ptrdiff_t count = 0; count < shown; ++count, ++actor) {
        paintLine(painter, line, actor->second);
        line.translate(0, castLineHeight);
    }
    if (actor != m_scene.actors.end()) {
        const auto waiting = std::count_if(actor, m_scene.actors.end(), [](const auto& other) {
            return other.second.application->phase != ApplicationPhase::Running;
        });
        StageText{18, theme().muted}.paint(
            painter, line,
            tr("More: %1 running, %2 waiting")
                .arg(formatCount(std::distance(actor, m_scene.actors.end()) - waiting), formatCount(waiting)));
    }
}

} // namespace yarnscope
