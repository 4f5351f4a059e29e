#pragma once

#include "core/recording/metric_names.h"
#include "core/session/frame.h"
#include "widgets/common/row_model.h"

#include <QCoreApplication>

namespace yarnscope {

/// What Hadoop calls a metrics source: a queue, or one user in it.
struct MetricsSource {
    QueueId queue{};
    std::optional<std::string> user;

    friend bool operator==(const MetricsSource&, const MetricsSource&) = default;
};

/// Those whose queue or user holds the filter: the queues in the order of the tree, and then their users.
std::vector<MetricsSource> metricsSources(const ClusterView& cluster, const QString& filter);

/// A row for each queue and each of its users, and a column for each of Hadoop's QueueMetrics.
class MetricsModel : public RowModel<MetricsSource> {
    Q_DECLARE_TR_FUNCTIONS(MetricsModel)

public:
    explicit MetricsModel(QObject* parent = nullptr);

    void show(std::shared_ptr<const ClusterView> cluster, const QString& filter);
    [[nodiscard]] const QStringList& names() const { return m_names; }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] std::optional<std::int64_t> valueAt(const QModelIndex& index) const;

    std::shared_ptr<const ClusterView> m_cluster;
    QStringList m_names;
    /// Views ask cell by cell along a row, and only for the few rows in sight.
    mutable std::optional<MetricsSource> m_cachedSource;
    mutable std::vector<NamedMetric> m_cachedMetrics;
};

} // namespace yarnscope
