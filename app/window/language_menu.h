#pragma once

#include <QMenu>

namespace yarnscope {

class Preferences;

/// Chooses the language of the next window, and offers to close this one for it.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Preferences& preferences, QWidget& window, QWidget* parent);

    /// Whether the user has asked for a new window in place of this one.
    [[nodiscard]] bool wantsNewWindow() const { return m_wantsNewWindow; }

private:
    void choose(const QString& code);

    Preferences& m_preferences;
    QWidget& m_window;
    bool m_wantsNewWindow = false;
};

} // namespace yarnscope
