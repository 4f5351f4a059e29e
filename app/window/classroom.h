#pragma once

#include "core/session/teaching/file_watch.h"
#include "core/session/teaching/lesson_player.h"

class QAction;
class QFileDialog;

namespace yarnscope {

class Documents;
class Interventions;
class Layouts;
class TeachPage;
class ViewState;

/// Wires teaching into the window: the Teach layout, lessons, and scenarios that are made, saved and reloaded.
class Classroom : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Session& session;
        ViewState& state;
        Documents& documents;
        Interventions& interventions;
        Layouts& layouts;
    };

    Classroom(const Parts& parts, QWidget& window);

    /// For the window to adopt.
    [[nodiscard]] TeachPage* page() const { return m_page; }
    [[nodiscard]] QAction* newScenarioAction() const { return m_new; }
    [[nodiscard]] QAction* saveScenarioAction() const { return m_save; }

    /// The next run opens in the present layout, even if it is a lesson.
    void keepLayout() { m_keepsLayout = true; }

private:
    void beginRun();
    void showLayout();
    void watchFiles();
    void askForNewScenario();
    void askToSaveScenario();
    void saveScenario(const std::string& path);
    QFileDialog* createSaveDialog(const QString& name, QWidget* parent);

    Parts m_parts;
    QWidget& m_window;
    LessonPlayer m_player;
    FileWatch m_watch;
    TeachPage* m_page;
    QAction* m_new;
    QAction* m_save;
    /// The example and the files of the open run, which tell a new subject from the same one run again.
    std::vector<std::string> m_subject;
    bool m_keepsLayout = false;
    /// A lesson, and not the user, chose the Teach layout.
    bool m_teachesUnasked = false;
};

} // namespace yarnscope
