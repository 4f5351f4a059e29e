#pragma once

#include "core/session/frame.h"
#include "widgets/interventions/change_dialog.h"

class QLineEdit;

namespace yarnscope {

class LoseNodeDialog : public ChangeDialog {
    Q_OBJECT

public:
    /// A selected node is offered, or else the first that is there.
    LoseNodeDialog(std::shared_ptr<const ClusterView> cluster, const Selection& selection, QWidget* parent = nullptr);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override;

private:
    std::shared_ptr<const ClusterView> m_cluster;
    QLineEdit* m_node;
};

} // namespace yarnscope
