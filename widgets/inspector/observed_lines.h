#pragma once

#include "widgets/inspector/sheet.h"

#include <QCoreApplication>

namespace yarnscope {

/// Adds to a sheet what only a real cluster tells. In a simulation each of these adds nothing.
class ObservedLines {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    ObservedLines(Sheet& sheet, const ClusterView& cluster) : m_sheet(sheet), m_cluster(cluster) {}

    /// Below its exit status, or in place of it.
    void ending(const ContainerRecord& container);
    /// Actual use beside the allocation, localization, and the node's own account.
    void measurements(const ContainerRecord& container);
    void diagnostics(const ApplicationRecord& application);
    void requests(const ApplicationRecord& application);
    void health(const NodeRecord& node);
    void sight();
    void sources(const std::vector<Citation>& citations);

private:
    void localization(const ContainerReport& report);

    Sheet& m_sheet;
    const ClusterView& m_cluster;
};

} // namespace yarnscope
