#pragma once

#include "core/session/frame.h"
#include "widgets/interventions/change_dialog.h"

class QComboBox;

namespace yarnscope {

/// Asks for some like nodes. The cluster's first node is the pattern.
class AddNodesDialog : public ChangeDialog {
    Q_OBJECT

public:
    explicit AddNodesDialog(std::shared_ptr<const ClusterView> cluster, QWidget* parent = nullptr);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override { return m_change; }

private:
    std::shared_ptr<const ClusterView> m_cluster;
    QLineEdit* m_count;
    /// By resource type.
    std::vector<QLineEdit*> m_amounts;
    QLineEdit* m_rack;
    QComboBox* m_partition;
    change::AddNodes m_change;
};

} // namespace yarnscope
