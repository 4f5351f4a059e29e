#pragma once

#include "core/session/whatif/what_if_runner.h"

#include <QScrollArea>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QVBoxLayout;

namespace yarnscope {

class Label;
class SettingChoices;
class SettingRow;

/// The fields of a what-if: the moment, settings, nodes and an application.
class WhatIfForm : public QScrollArea {
    Q_OBJECT

public:
    explicit WhatIfForm(QWidget* parent = nullptr);

    void focusFirstSetting();
    void setMoment(Millis time);
    void setOutset(const whatif::Outset& outset);
    void setSettings(const std::vector<whatif::Question::Setting>& settings);
    /// Takes the question's settings and nodes in place of all changes.
    void setChanges(const whatif::Question& question);

    /// Clears earlier refusals. There is none if a field has just been refused.
    [[nodiscard]] std::optional<whatif::Question> read();
    /// Shows the error beside its field. It is false if no field is to blame.
    [[nodiscard]] bool refuse(const Error& error);

signals:
    void momentChanged(const std::string& from);

private:
    struct Field {
        QWidget* input = nullptr;
        Label* error = nullptr;
    };

    QGridLayout* addSection(const QString& title);
    /// The field is named like the origin of its errors.
    void addField(QGridLayout& section, const QString& label, const Origin& origin, QWidget* input);
    QLineEdit* addText(QGridLayout& section, const QString& label, const Origin& origin);
    void addSettingsSection();
    void addApplicationSection();
    SettingRow* addSettingRow();
    void removeSettingRow(SettingRow* row);
    [[nodiscard]] std::string textOf(const Origin& origin) const;

    QVBoxLayout* m_sections;
    SettingChoices* m_choices;
    QVBoxLayout* m_rowLayout;
    std::vector<SettingRow*> m_rows;
    std::map<std::string, Field> m_fields;
    QLineEdit* m_from = nullptr;
    QLineEdit* m_addedNodes = nullptr;
    QLineEdit* m_removedNodes = nullptr;
    QCheckBox* m_submits;
    QComboBox* m_queue;
};

} // namespace yarnscope
