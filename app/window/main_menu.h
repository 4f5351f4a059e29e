#pragma once

#include <QMenu>

namespace yarnscope {

class Classroom;
class Debugger;
class Documents;
class Interventions;
class Layouts;
class Preferences;
class Transport;
class Workspace;
struct Example;

/// Every action of the window, in the menu and under its keys.
class MainMenu : public QMenu {
    Q_OBJECT

public:
    struct Parts {
        Documents& documents;
        Transport& transport;
        Interventions& interventions;
        Workspace& workspace;
        Preferences& preferences;
        Layouts& layouts;
        Debugger& debugger;
        Classroom& classroom;
    };

    MainMenu(const Parts& parts, QWidget& window);

    [[nodiscard]] QAction* findAction() const { return m_find; }
    [[nodiscard]] QAction* showAction() const { return m_show; }
    [[nodiscard]] QMenu& runMenu() const { return *m_run; }
    /// The few that a new user should learn first.
    [[nodiscard]] QList<QAction*> firstActions() const;

private:
    void addExamples(const QString& title, const std::vector<Example>& examples);
    void addRecentFiles();
    void addViewMenu();
    void showShortcuts();

    Parts m_parts;
    QWidget& m_window;
    QMenu* m_run;
    QAction* m_find;
    QAction* m_darkTheme;
    QAction* m_fullScreen;
    QAction* m_shortcuts;
    QAction* m_show;
    QAction* m_quit;
};

} // namespace yarnscope
