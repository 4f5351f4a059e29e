#include "widgets/queues/queue_delegate.h"

#include "core/model/known.h"
#include "core/session/charted_queues.h"
#include "core/wording/states.h"
#include "core/wording/units.h"
#include "widgets/common/painting.h"
#include "widgets/queues/queue_model.h"

#include <QPainter>

namespace yarnscope {

namespace {

constexpr int queueLineHeight = 20;
constexpr int queueBarHeight = 8;

void paintQueueBar(QPainter& painter, const QRectF& area, const QueueRow& queue, std::int64_t capacity)
{
    const auto upTo = [&](std::int64_t memory) {
        const double share = capacity > 0 ? std::min(1.0, static_cast<double>(memory) / capacity) : 0;
        return QRectF(area.topLeft(), QSizeF(memory > 0 ? std::max(3.0, area.width() * share) : 0, area.height()));
    };
    const double radius = area.height() / 2;
    painter.fillRect(QRectF(area.left() + radius, area.center().y() - 1, area.width() - radius, 1), theme().border);
    paintBox(painter, queue.share.maximum ? upTo(queue.share.maximum->memoryMiB()) : area, theme().grid, {}, radius);
    if (queue.reserved.memoryMiB() > 0) {
        paintBox(painter, upTo((queue.used + queue.reserved).memoryMiB()), Qt::transparent,
                 theme().queueLine(queue.colour), radius);
    }
    if (queue.used.memoryMiB() > 0) {
        paintBox(painter, upTo(queue.used.memoryMiB()), theme().queue(queue.colour), {}, radius);
    }
    if (queue.share.guaranteed) {
        const double x = std::round(upTo(queue.share.guaranteed->memoryMiB()).right());
        painter.fillRect(QRectF(x - 1, area.top() - 3, 2, area.height() + 6), theme().text);
    }
}

QString amountsOfQueue(const QueueRow& queue)
{
    return queue.share.guaranteed ? formatMemoryOf(queue.used.memoryMiB(), queue.share.guaranteed->memoryMiB())
                                  : formatMemory(queue.used.memoryMiB());
}

QString activityOf(const QueueRow& queue, bool usageTold)
{
    QStringList parts;
    if (queue.state != QueueState::Running) {
        parts += describe(queue.state);
    }
    if (queue.runningApplications > 0) {
        parts += QueueDelegate::tr("%1 running").arg(formatCount(queue.runningApplications));
    }
    if (queue.waitingApplications > 0) {
        parts += QueueDelegate::tr("%1 waiting").arg(formatCount(queue.waitingApplications));
    }
    // A source may tell what a queue holds without listing its applications.
    return parts.isEmpty() && (queue.used + queue.pending).isZero() && usageTold ? QueueDelegate::tr("idle")
                                                                                 : parts.join(QStringLiteral(" · "));
}

} // namespace

QueueDelegate::QueueDelegate(const QueueModel& model, QObject* parent) : QStyledItemDelegate(parent), m_model(model) {}

void QueueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QueueRow& queue = m_model.queueAt(index);
    const Theme& colours = theme();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, colours.selection);
    }
    paintFocus(*painter, option);

    QRect line = option.rect.adjusted(2, 4, -16, 0);
    line.setHeight(queueLineHeight);
    const bool told = ifTold(m_model.cluster().sight, Aspect::Usage, true).has_value();
    int taken = paintText(*painter, line, told ? amountsOfQueue(queue) : unknownText(), TextStyle::Small, colours.muted,
                          Qt::AlignRight);
    paintText(*painter, line.adjusted(0, 0, -taken - 8, 0), index.data().toString(), TextStyle::Strong, colours.text);

    const QRect bar(line.left(), line.bottom() + 4, line.width(), queueBarHeight);
    // Where the nodes are unknown, root's maximum is the best scale.
    const QueueRow& root = m_model.cluster().queues.front();
    const Resource whole =
        m_model.cluster().capacity.isZero() ? root.share.maximum.value_or(root.used) : m_model.cluster().capacity;
    const std::int64_t guaranteed = queue.share.guaranteed.value_or(Resource{}).memoryMiB();
    const bool ownScale = hasManyQueues(m_model.cluster()) && queue.parent && guaranteed > 0;
    paintQueueBar(*painter, bar, queue,
                  ownScale ? std::max(2 * guaranteed, (queue.used + queue.reserved).memoryMiB()) : whole.memoryMiB());

    if (hasRoomForRemarks()) {
        line.moveTop(bar.bottom() + 4);
        taken = paintText(*painter, line, activityOf(queue, told), TextStyle::Small, colours.muted);
        if (queue.share.maximum && queue.parent) {
            const QString maximum = tr("max %1").arg(formatMemory(queue.share.maximum->memoryMiB()));
            if (QFontMetrics(themeFont(TextStyle::Small)).horizontalAdvance(maximum) + taken + 8 <= line.width()) {
                paintText(*painter, line, maximum, TextStyle::Small, colours.muted, Qt::AlignRight);
            }
        }
    }
}

QSize QueueDelegate::sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const
{
    return {120, (queueLineHeight * (hasRoomForRemarks() ? 2 : 1)) + queueBarHeight + 15};
}

bool QueueDelegate::hasRoomForRemarks() const
{
    return m_model.cluster().queueOrder.size() <= 8;
}

} // namespace yarnscope
