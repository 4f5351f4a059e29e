#pragma once

#include "core/model/scenario.h"
#include "widgets/common/form_dialog.h"

namespace yarnscope {

/// A form for one change to the running cluster. It stays open until the cluster has taken the change.
class ChangeDialog : public FormDialog {
    Q_OBJECT

public:
    /// Closes the form, or shows the refusal below the field that it is about.
    void takeOutcome(const Result<>& outcome);

signals:
    void proposed(const yarnscope::Change& change);

protected:
    using FormDialog::FormDialog;

    /// After read() has refused nothing. None means that the form was left as it was.
    [[nodiscard]] virtual std::optional<Change> change() const = 0;
    [[nodiscard]] virtual QWidget* fieldAbout(const Error& error) const;

private:
    void conclude() override;

    bool m_isProposed = false;
};

} // namespace yarnscope
