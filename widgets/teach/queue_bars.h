#pragma once

#include "core/session/teaching/queue_gauges.h"
#include "widgets/teach/stage.h"

#include <QWidget>

namespace yarnscope {

/// A bar for each leaf queue, as wide as the cluster, with its guarantee, its user limit and its maximum marked on it.
class QueueBars : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    QueueBars(const Scene& scene, const StageFacts& facts, QWidget* parent = nullptr);

    /// After the scene, the facts or the window's size have changed.
    void refresh();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Mark : std::uint8_t { Guarantee, UserLimit, Maximum };
    using Limits = std::vector<std::pair<Mark, std::int64_t>>;

    [[nodiscard]] static Limits limitsOf(const QueueGauge& gauge);
    [[nodiscard]] static QString captionOf(Mark mark, std::int64_t amount, std::size_t type);
    static void paintMark(QPainter& painter, Mark mark, double x, double top, double bottom);
    [[nodiscard]] QString remarkOn(const QueueGauge& gauge) const;
    void paintTitle(QPainter& painter, const QRectF& line, const QueueGauge& gauge) const;
    void paintBar(QPainter& painter, const QRectF& bar, const QueueGauge& gauge) const;
    static void paintCaptions(QPainter& painter, QRectF line, const QueueGauge& gauge);

    const Scene& m_scene;
    const StageFacts& m_facts;
    std::vector<QueueGauge> m_gauges;
};

} // namespace yarnscope
