#pragma once

#include "app/window/main_window.h"
#include "app/window/preferences.h"
#include "tests/support/files.h"

#include <QLocale>
#include <QSemaphore>
#include <QTest>

namespace yarnscope::testing {

/// Generous, because it is only ever used up by a test that fails.
inline constexpr int patience = 60'000;

/// Two queues on four nodes. "hog" fills the cluster, and from 20 s on "owner" takes its half back.
QByteArray smallScenario();

/// The language in force when it is made.
class UsualLanguage {
public:
    void restore() const;

private:
    QLocale m_locale;
};

/// A shown window with preferences of its own, and a user's ways to work it. Every item model is checked as it changes.
class WindowDriver {
public:
    /// `preferencesFile` lets a second window start from what the first one remembered.
    explicit WindowDriver(const QString& preferencesFile = {});

    [[nodiscard]] MainWindow& window() { return *m_window; }
    [[nodiscard]] Session& session() { return m_window->session(); }
    [[nodiscard]] ViewState& state() { return m_window->viewState(); }
    [[nodiscard]] ScratchFolder& folder() { return m_folder; }

    /// Opens a scenario and runs it to that time, where it pauses.
    void openAt(Millis time, const QByteArray& scenario = smallScenario());
    void settle();

    /// The visible widget with this accessible name, object name or button text; null if there is none.
    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const
    {
        for (Widget* widget : m_window->findChildren<Widget*>()) {
            if (widget->isVisible() && isNamed(*widget, name)) {
                return widget;
            }
        }
        return nullptr;
    }

    /// The text of a label; empty if it is not shown.
    [[nodiscard]] QString text(const QString& name) const;
    /// The first row of a view whose first cell starts with the text.
    [[nodiscard]] QModelIndex row(const QString& view, const QString& start) const;

    void click(const QString& button) const;
    void clickRow(const QString& view, const QString& start) const;
    void clickTab(int index) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces a field's text.
    void type(const QString& field, const QString& text) const;
    void drop(const std::string& path);
    /// Puts the path into the open file dialog, and presses Enter.
    void chooseFile(const std::string& path) const;
    /// Whatever is asked next waits until the gate is released.
    void holdUpExplainer(QSemaphore& gate);
    /// Closes the run while `act` is held up in an event loop of Qt's own, as a load that ends then would.
    void closeRunDuring(const std::function<void()>& act);

private:
    static bool isNamed(const QWidget& widget, const QString& name);

    ScratchFolder m_folder;
    Preferences m_preferences;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace yarnscope::testing
