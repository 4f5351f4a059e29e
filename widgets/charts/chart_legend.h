#pragma once

#include "widgets/charts/chart_data.h"

#include <QHash>
#include <QWidget>

namespace yarnscope {

/// A chart's series with their values at the cursor, in one line. What does not fit is counted, and in the tooltip.
class ChartLegend : public QWidget {
    Q_OBJECT

public:
    explicit ChartLegend(QWidget* parent = nullptr);

    void present(const ChartData& chart, const ChartCursor& cursor);
    /// Where a queue's entry is; empty if it has none.
    [[nodiscard]] QRect placeOf(QueueId queue) const;

signals:
    void queueClicked(yarnscope::QueueId queue);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Entry {
        QString name;
        QString reading;
        QColor colour;
        Shape shape = Shape::Line;
        std::optional<QueueId> queue;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// One for each entry; empty for those left out.
    [[nodiscard]] std::vector<QRect> places() const;
    [[nodiscard]] std::optional<QueueId> queueAt(QPoint position) const;

    std::vector<Entry> m_entries;
    /// The widest that each reading has been, so that entries stand still while values change.
    QHash<QString, int> m_readingWidths;
    QString m_totalsNote;
};

} // namespace yarnscope
