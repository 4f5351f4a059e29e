#pragma once

#include "core/session/frame.h"
#include "widgets/interventions/change_dialog.h"

class QComboBox;

namespace yarnscope {

/// Asks which one of a list of changes to make.
class ChoiceDialog : public ChangeDialog {
    Q_OBJECT

public:
    /// What is selected is offered.
    static ChoiceDialog* toKill(const ClusterView& cluster, const Selection& selection, QWidget* parent);
    static ChoiceDialog* toRestore(const ClusterView& cluster, const Selection& selection, QWidget* parent);

    ChoiceDialog(const QString& title, const QString& sentence, const QString& verb, const QString& label,
                 QWidget* parent);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override;

private:
    void offer(const QString& text, Change change, bool isSelected);

    QComboBox* m_list;
    std::vector<Change> m_changes;
};

} // namespace yarnscope
