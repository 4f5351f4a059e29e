#pragma once

#include "core/session/session.h"
#include "widgets/common/view_state.h"

#include <QTimer>
#include <QWidget>

class QStackedWidget;

namespace yarnscope {

class Classroom;
class Debugger;
class Documents;
class Interventions;
class Layouts;
class LoadingPage;
class MainMenu;
class Preferences;
class Recovery;
class StartPage;
class TopBar;
class Transport;
class Workspace;

/// Wires the parts together: the top bar over the start page, the loading page or the workspace.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// Its first size, on a screen that has the room.
    static constexpr QSize roomySize{1600, 900};

    explicit MainWindow(Preferences& preferences);
    ~MainWindow() override;

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] ViewState& viewState() { return m_state; }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }
    [[nodiscard]] Layouts& layouts() const { return *m_layouts; }
    [[nodiscard]] Debugger& debugger() const { return *m_debugger; }
    [[nodiscard]] Classroom& classroom() const { return *m_classroom; }

    void open(const InputRequest& request, Session::Start start = Session::Start::Running);
    /// If that fails, the user is shown the connection test.
    void connectTo(const ClusterRequest& request);
    /// Looks for recordings that a crash has left unsaved, and offers them above the page.
    void offerUnsavedRuns();
    /// For an end at which nobody can be asked. Its arrangement and any unsaved work are kept for the next start.
    void prepareToBeTerminated();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void rememberArrangement();
    void connectControls();
    void connectSession();
    void showStatus();
    void showPage();
    [[nodiscard]] QWidget* runPage() const;
    void savePicture();
    void showError(const Notice& error);

    Preferences& m_preferences;
    Session m_session;
    ViewState m_state;
    Documents* m_documents;
    Transport* m_transport;
    Interventions* m_interventions;
    Workspace* m_workspace;
    Layouts* m_layouts;
    Debugger* m_debugger;
    Classroom* m_classroom;
    MainMenu* m_menu;
    TopBar* m_topBar;
    StartPage* m_start;
    LoadingPage* m_loading;
    QStackedWidget* m_pages;
    Recovery* m_recovery = nullptr;
    /// Holds back the loading page, so that it does not flash when inputs open at once.
    QTimer m_patience;
    bool m_wasLoading = false;
};

} // namespace yarnscope
