#pragma once

#include "core/session/frame.h"
#include "widgets/common/form_dialog.h"

class QLineEdit;

namespace yarnscope {

class LoseNodeDialog : public FormDialog {
    Q_OBJECT

public:
    /// A selected node is offered, or else the first that is there.
    LoseNodeDialog(std::shared_ptr<const ClusterView> cluster, const Selection& selection, QWidget* parent = nullptr);

    [[nodiscard]] std::string nodeName() const;

protected:
    void read() override;

private:
    std::shared_ptr<const ClusterView> m_cluster;
    QLineEdit* m_node;
};

} // namespace yarnscope
