#pragma once

#include "core/session/status.h"
#include "widgets/inspector/sheet.h"

#include <QCoreApplication>

namespace yarnscope {

/// Fills the inspector's sheet for each kind of subject.
class Subjects {
    Q_DECLARE_TR_FUNCTIONS(Subjects)

public:
    explicit Subjects(const Frame& frame) : m_frame(frame), m_cluster(*frame.cluster) {}

    /// For when nothing is selected, or something that does not exist at the cursor.
    [[nodiscard]] Sheet cluster(const SessionStatus& status, bool anySelected) const;
    [[nodiscard]] Sheet queue(const QueueDetails& details) const;
    [[nodiscard]] Sheet node(const NodeDetails& details) const;
    [[nodiscard]] Sheet application(const ApplicationDetails& details) const;
    [[nodiscard]] Sheet container(const ContainerDetails& details) const;

private:
    void addScheduler(Sheet& sheet, const SessionStatus& status) const;
    [[nodiscard]] QString amount(const std::optional<Resource>& resource) const;
    [[nodiscard]] QString amount(Aspect aspect, const Resource& resource) const;
    [[nodiscard]] QString count(Aspect aspect, std::int64_t number) const;
    [[nodiscard]] QString demand(const std::optional<Resource>& resource) const;
    [[nodiscard]] QString nameOf(const ApplicationId& id) const;
    [[nodiscard]] QString nameOf(NodeId id) const;
    static QString partitionName(const std::string& name);
    static QString stepName(ContainerStep step, const ContainerRecord& container);
    void addTotals(Sheet& sheet, const ContainerTotals& totals) const;
    static void addEvents(Sheet& sheet, const ApplicationRecord& application);

    const Frame& m_frame;
    const ClusterView& m_cluster;
};

} // namespace yarnscope
