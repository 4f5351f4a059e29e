#pragma once

#include "widgets/interventions/change_dialog.h"

namespace yarnscope {

class QueuesEditor;

/// Resizes, adds, stops and removes queues, in one refresh.
class QueuesDialog : public ChangeDialog {
    Q_OBJECT

public:
    explicit QueuesDialog(std::shared_ptr<const Properties> settings, QWidget* parent = nullptr);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override;
    [[nodiscard]] QWidget* fieldAbout(const Error& error) const override;

private:
    std::shared_ptr<const Properties> m_settings;
    QueuesEditor* m_queues;
    change::Settings m_change;
};

} // namespace yarnscope
