#pragma once

#include "core/session/whatif/what_if_runner.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QStandardItemModel;

namespace yarnscope {

class Label;

/// The settings that can be chosen: a key and its present value in each row.
class SettingChoices : public QObject {
    Q_OBJECT

public:
    explicit SettingChoices(QObject* parent);

    void setSettings(std::vector<whatif::PresentSetting> settings);
    [[nodiscard]] QStandardItemModel* model() const { return m_model; }
    /// Null if there is none with this key, which may be short.
    [[nodiscard]] const whatif::PresentSetting* find(const QString& key) const;

signals:
    void changed();

private:
    std::vector<whatif::PresentSetting> m_settings;
    QStandardItemModel* m_model;
};

/// One setting of the form: its key with completion, the new value or values, and the present one.
class SettingRow : public QWidget {
    Q_OBJECT

public:
    explicit SettingRow(const SettingChoices& choices, QWidget* parent = nullptr);

    [[nodiscard]] whatif::Question::Setting setting() const;
    void setSetting(const whatif::Question::Setting& setting);
    /// An empty cause clears it.
    void refuse(const QString& cause);
    /// A focus proxy would send Tab back here for ever.
    void focusKey();

signals:
    void removeRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void setUpCompletion();
    void takeChosenKey();
    void showPresentValue();

    const SettingChoices& m_choices;
    QLineEdit* m_key;
    QLineEdit* m_value;
    QCheckBox* m_varied;
    Label* m_present;
    Label* m_error;
};

} // namespace yarnscope
