#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/session/session.h"

#include <functional>

class QAction;
class QFileDialog;

namespace yarnscope {

class Preferences;

/// Opens, saves, restarts and closes runs, and asks before the user's own changes to one are lost.
class Documents : public QObject {
    Q_OBJECT

public:
    struct Actions {
        QAction* open;
        QAction* connect;
        QAction* save;
        QAction* close;
    };

    /// Dialogs open over `window`.
    Documents(Session& session, Preferences& preferences, QWidget& window);

    [[nodiscard]] const Actions& actions() const { return m_actions; }

    void open(const InputRequest& request, Session::Start start = Session::Start::Running);
    void openFiles(const QStringList& paths);
    /// Opens what a crash has left behind, as work that is still unsaved.
    void openRecovered(const std::string& path);
    void connectTo(const ClusterRequest& request);
    void restart();
    void restartAs(const QString& hadoopVersion);

    /// The user has changed the run, which its inputs alone cannot bring back.
    void markChanged();
    [[nodiscard]] bool hasUnsavedChanges() const { return m_changed; }
    /// Goes on at once, or after the user has chosen to save or to discard their changes.
    void confirmLoss(const std::function<void()>& proceed);
    void discardChanges();
    /// It suggests `name`, and adds its suffix to one that has none. It closes with the run.
    QFileDialog* createSaveDialog(const QString& title, const QString& filter, const QString& name);

signals:
    /// With the names of the inputs.
    void opening(const QString& subject);
    /// It follows opening().
    void connecting(const yarnscope::ClusterRequest& request);
    void recentFilesChanged();
    void unsavedChangesChanged();

private:
    [[nodiscard]] bool showsRecovered() const;
    [[nodiscard]] QString describeLoss() const;
    /// It starts in the folder of the latest file, and deletes itself.
    QFileDialog* createFileDialog(const QString& title);
    void browse();
    void askToSave(const std::function<void()>& afterwards);
    void remember(const std::vector<std::string>& paths);

    Session& m_session;
    Preferences& m_preferences;
    QWidget& m_window;
    Actions m_actions;
    bool m_changed = false;
    bool m_asksAboutWatch = false;
    std::string m_recovered;
    std::function<void()> m_afterSaving;
};

} // namespace yarnscope
