#pragma once

#include "core/model/scenario.h"
#include "widgets/common/form_dialog.h"

class QComboBox;

namespace yarnscope {

class QueuesEditor;
class RowsEditor;

/// Asks for queues, nodes and applications, and makes a scenario file's text of them.
class NewScenarioDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewScenarioDialog(QWidget* parent = nullptr);

    /// Shows why the text could not be saved. The form stays as it is.
    void takeFailure(const Error& error);

signals:
    /// The form stays open, so that nothing is lost until the text has been saved.
    void drafted(const std::string& title, const std::string& text);

protected:
    void read() override;

private:
    void conclude() override;
    void readQueues(Scenario& scenario);
    void readNodes(Scenario& scenario);
    void readApplications(Scenario& scenario);

    QLineEdit* m_title;
    QComboBox* m_preemption;
    QueuesEditor* m_queues;
    RowsEditor* m_nodes;
    RowsEditor* m_applications;
    std::string m_text;
};

} // namespace yarnscope
