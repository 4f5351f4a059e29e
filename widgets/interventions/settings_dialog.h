#pragma once

#include "widgets/interventions/change_dialog.h"

class QPlainTextEdit;

namespace yarnscope {

/// The settings of the whole scheduler that a class changes most, and any other by its key.
class SettingsDialog : public ChangeDialog {
    Q_OBJECT

public:
    explicit SettingsDialog(std::shared_ptr<const Properties> settings, QWidget* parent = nullptr);

protected:
    void read() override;
    [[nodiscard]] std::optional<Change> change() const override;
    [[nodiscard]] QWidget* fieldAbout(const Error& error) const override;

private:
    void addSwitch(const QString& label, const std::string& key);
    void addNumber(const QString& label, const std::string& key);

    std::shared_ptr<const Properties> m_settings;
    /// By key.
    std::map<std::string, QWidget*> m_known;
    QPlainTextEdit* m_other;
    change::Settings m_change;
};

} // namespace yarnscope
