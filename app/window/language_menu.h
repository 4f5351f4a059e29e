#pragma once

#include <QMenu>

namespace yarnscope {

class Documents;
class Preferences;

/// Chooses the language of the next window, and offers to close this one for it.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Preferences& preferences, Documents& documents, QWidget& window, QWidget* parent);

    /// Whether the user has asked for a new window in place of this one.
    [[nodiscard]] bool wantsNewWindow() const { return m_wantsNewWindow; }

private:
    void choose(const QString& code);
    void closeWindow();

    Preferences& m_preferences;
    Documents& m_documents;
    QWidget& m_window;
    bool m_wantsNewWindow = false;
};

} // namespace yarnscope
