#pragma once

#include "core/model/rule_set.h"
#include "core/model/workload.h"
#include "core/session/frame.h"
#include "widgets/interventions/change_dialog.h"

class QComboBox;
class QLineEdit;

namespace yarnscope {

/// Asks for an application of one stage.
class SubmitDialog : public ChangeDialog {
    Q_OBJECT

public:
    /// A selected leaf is offered as the queue.
    SubmitDialog(std::shared_ptr<const ClusterView> cluster, HadoopVersion version, const Selection& selection,
                 QWidget* parent = nullptr);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override { return change::Submit{m_application}; }

private:
    std::int64_t readMemory(QLineEdit* field, std::int64_t most);

    std::shared_ptr<const ClusterView> m_cluster;
    HadoopVersion m_version;
    QComboBox* m_queue;
    QLineEdit* m_name;
    QLineEdit* m_user;
    QLineEdit* m_tasks;
    QLineEdit* m_memory;
    QLineEdit* m_vcores;
    QLineEdit* m_duration;
    QLineEdit* m_master;
    QComboBox* m_whenWarned;
    /// Null in a cluster without labels.
    QComboBox* m_partition = nullptr;
    ApplicationSpec m_application;
};

} // namespace yarnscope
