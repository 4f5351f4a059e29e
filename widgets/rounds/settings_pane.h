#pragma once

#include "core/analysis/rounds/round_settings.h"
#include "core/session/rounds/round_stepper.h"
#include "widgets/rounds/side_list.h"

class QLineEdit;
class QPushButton;

namespace yarnscope {

class Label;

/// The settings of the current step with their origins. Choosing one edits it in place, or flips it.
class SettingList : public SideList {
    Q_OBJECT

public:
    explicit SettingList(RoundStepper& stepper, QWidget* parent = nullptr);

    [[nodiscard]] Content contentOf(const Row& row) const override;

protected:
    void choose(const Row& row) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QString name;
        std::string key;
        QString value;
        QString origin;
        bool changed = false;
    };

    void showStep();
    void closeEditing();

    RoundStepper& m_stepper;
    std::vector<Entry> m_entries;
    QLineEdit* m_editor;
    std::string m_edited;
};

/// The right side of the Debug layout: the step's queue, its settings, and what changing them does.
class SettingsPane : public QWidget {
    Q_OBJECT

public:
    explicit SettingsPane(RoundStepper& stepper, QWidget* parent = nullptr);

    /// It is not laid out here, so that a dock can take it for its title bar.
    [[nodiscard]] QWidget* header() const { return m_header; }

private:
    void showStep();
    void goToDifference();

    RoundStepper& m_stepper;
    QWidget* m_header;
    Label* m_title;
    Label* m_subtitle;
    Label* m_hint;
    Label* m_outcome;
    QPushButton* m_difference;
    QPushButton* m_reset;
};

} // namespace yarnscope
