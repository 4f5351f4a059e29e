#include "app/window/documents.h"

#include "app/window/preferences.h"
#include "widgets/common/actions.h"
#include "widgets/common/run_dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace yarnscope {

namespace {

QString subjectOf(const InputRequest& request)
{
    QStringList names;
    if (!request.example.empty()) {
        names += QString::fromStdString(request.example);
    }
    for (const std::string& file : request.files) {
        names += QFileInfo(QString::fromStdString(file)).fileName();
    }
    return names.join(QStringLiteral(", "));
}

} // namespace

Documents::Documents(Session& session, Preferences& preferences, QWidget& window)
    : QObject(&window),
      m_session(session),
      m_preferences(preferences),
      m_window(window),
      m_actions{.open = createAction(this, "open", tr("&Open…"), {Qt::CTRL | Qt::Key_O}),
                .connect =
                    createAction(this, "connect", tr("Connect to a Cl&uster…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}),
                .save = createAction(this, "save", tr("&Save Recording…"), {Qt::CTRL | Qt::Key_S}),
                .close = createAction(this, "close", tr("&Close"), {Qt::CTRL | Qt::Key_W})}
{
    const auto refresh = [this] {
        m_actions.save->setEnabled(m_session.status().mode != Mode::Closed);
        m_actions.close->setEnabled(m_session.status().mode != Mode::Closed);
        // What was watched cannot be had again.
        if (m_session.status().live && m_session.status().unsaved && !std::exchange(m_asksAboutWatch, true)) {
            markChanged();
        } else if (!m_session.status().unsaved) {
            m_asksAboutWatch = false;
        }
    };
    connect(m_actions.open, &QAction::triggered, this, &Documents::browse);
    connect(m_actions.save, &QAction::triggered, this, [this] { askToSave({}); });
    connect(m_actions.close, &QAction::triggered, this, [this] { confirmLoss([this] { m_session.close(); }); });
    connect(&session, &Session::statusChanged, this, refresh);
    connect(&session, &Session::closed, this, &Documents::discardChanges);
    const auto dropSequel = [this] { m_afterSaving = {}; };
    connect(&session, &Session::failed, this, dropSequel);
    connect(&session, &Session::runReplaced, this, dropSequel);
    connect(&session, &Session::opened, this, [this] {
        // After an undo, the earlier changes are still there to lose.
        m_changed = showsRecovered() || !m_session.status().changes->empty();
        emit unsavedChangesChanged();
        if (!showsRecovered()) {
            remember(m_session.status().inputs.files);
        }
    });
    connect(&session, &Session::saved, this, [this] {
        discardChanges();
        remember({m_session.status().path});
        if (const auto afterwards = std::exchange(m_afterSaving, {})) {
            afterwards();
        }
    });
    refresh();
}

void Documents::open(const InputRequest& request, Session::Start start)
{
    confirmLoss([this, request, start] {
        emit opening(subjectOf(request));
        m_session.open(request, start);
    });
}

void Documents::openFiles(const QStringList& paths)
{
    InputRequest request;
    for (const QString& path : paths) {
        request.files.push_back(path.toStdString());
    }
    open(request);
}

void Documents::openRecovered(const std::string& path)
{
    confirmLoss([this, path] {
        m_recovered = path;
        emit opening(tr("the unsaved recording"));
        m_session.open({.files = {path}});
    });
}

bool Documents::showsRecovered() const
{
    return !m_recovered.empty() && m_session.status().path == m_recovered;
}

void Documents::connectTo(const ClusterRequest& request)
{
    confirmLoss([this, request] {
        const ClusterProfile& profile = request.profile;
        emit opening(profile.name.empty() ? tr("the cluster") : QString::fromStdString(profile.name));
        emit connecting(request);
        m_session.connectTo(request);
    });
}

void Documents::restart()
{
    confirmLoss([this] {
        emit opening(QString::fromStdString(m_session.status().title));
        m_session.restart();
    });
}

void Documents::restartAs(const QString& hadoopVersion)
{
    if (hadoopVersion.toStdString() != m_session.status().hadoopVersion) {
        InputRequest request = m_session.status().inputs;
        request.hadoop = hadoopVersion.toStdString();
        open(request);
    }
}

void Documents::markChanged()
{
    m_changed = true;
    emit unsavedChangesChanged();
}

void Documents::discardChanges()
{
    m_changed = false;
    emit unsavedChangesChanged();
}

QString Documents::describeLoss() const
{
    if (showsRecovered()) {
        return tr("Unless you save, the recording that was recovered is lost.");
    }
    return m_session.status().live ? tr("Unless you save, what has been recorded of the cluster is lost.")
                                   : tr("You have changed the cluster since it started. Unless you save, those changes "
                                        "and what came of them are lost.");
}

void Documents::confirmLoss(const std::function<void()>& proceed)
{
    if (!m_changed) {
        proceed();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Unsaved Changes"), tr("Save this run as a recording?"),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question->setInformativeText(describeLoss());
    question->setDefaultButton(QMessageBox::Save);
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QDialog::finished, this, [this, proceed](int answer) {
        if (answer == QMessageBox::Save) {
            askToSave(proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    question->open();
}

QFileDialog* Documents::createFileDialog(const QString& title)
{
    const QString latest = m_preferences.recentFiles().value(0);
    auto* dialog = new QFileDialog(&m_window, title, latest.isEmpty() ? QDir::currentPath() : QFileInfo(latest).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QFileDialog* Documents::createSaveDialog(const QString& title, const QString& filter, const QString& name)
{
    QFileDialog* dialog = createFileDialog(title);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(filter);
    dialog->setDefaultSuffix(QFileInfo(name).suffix());
    dialog->selectFile(name);
    closeWithRun(*dialog, m_session);
    return dialog;
}

void Documents::browse()
{
    QFileDialog* dialog = createFileDialog(tr("Open"));
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &Documents::openFiles);
    dialog->open();
}

void Documents::askToSave(const std::function<void()>& afterwards)
{
    const SessionStatus& status = m_session.status();
    const std::string& source = status.inputs.files.empty() ? status.inputs.example : status.inputs.files.back();
    const QString name =
        QFileInfo(QString::fromStdString(status.path.empty() ? source : status.path)).completeBaseName();
    QFileDialog* dialog =
        createSaveDialog(tr("Save Recording"), tr("Recordings (*.yarnscope)"),
                         (name.isEmpty() || showsRecovered() ? tr("run") : name) + QStringLiteral(".yarnscope"));
    connect(dialog, &QFileDialog::fileSelected, this, [this, afterwards](const QString& path) {
        m_afterSaving = afterwards;
        m_session.saveAs(path.toStdString());
    });
    dialog->open();
}

void Documents::remember(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths) {
        m_preferences.addRecentFile(QString::fromStdString(path));
    }
    emit recentFilesChanged();
}

} // namespace yarnscope
