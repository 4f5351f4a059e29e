#include "widgets/interventions/interventions.h"

#include "core/session/session.h"
#include "core/session/teaching/retake.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
#include "widgets/common/run_dialogs.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"
#include "widgets/interventions/add_nodes_dialog.h"
#include "widgets/interventions/choice_dialog.h"
#include "widgets/interventions/lose_node_dialog.h"
#include "widgets/interventions/queues_dialog.h"
#include "widgets/interventions/settings_dialog.h"
#include "widgets/interventions/submit_dialog.h"

#include <QMenu>
#include <QPointer>

namespace yarnscope {

template <class Make>
QAction* Interventions::addForm(const char* name, const QString& text, const QList<QKeySequence>& keys, Make make)
{
    QAction* action = createAction(this, name, text, keys);
    m_menu->addAction(action);
    connect(action, &QAction::triggered, this, [this, make] {
        // A change is made now, so its form must show the cluster as it is now.
        const auto openIfLive = [this, make](const FramePtr& frame) {
            if (frame->live && disconnect(m_comingForm)) {
                ask(make(frame->cluster));
            }
        };
        disconnect(m_comingForm);
        m_comingForm = connect(&m_session, &Session::frameReady, this, openIfLive);
        m_state.followLive();
        openIfLive(m_session.frame());
    });
    return action;
}

Interventions::Interventions(Session& session, ViewState& state, QWidget& window)
    : QObject(&window),
      m_session(session),
      m_state(state),
      m_menu(new QMenu(tr("Chan&ge"), &window)),
      m_undo(createAction(this, "undo", tr("&Undo the Last Change"), {Qt::CTRL | Qt::Key_Z}))
{
    using Cluster = const std::shared_ptr<const ClusterView>&;
    addForm("changeQueues", tr("&Queues…"), {Qt::CTRL | Qt::Key_U},
            [&](Cluster cluster) { return new QueuesDialog(cluster->settings, &window); });
    addForm("changeSettings", tr("&Settings…"), {Qt::CTRL | Qt::Key_Comma},
            [&](Cluster cluster) { return new SettingsDialog(cluster->settings, &window); });
    m_menu->addSeparator();
    m_submit = addForm("submit", tr("Submit an &Application…"), {Qt::CTRL | Qt::Key_N}, [&](Cluster cluster) {
        return new SubmitDialog(cluster, session.status().scenario->rules.version, state.selection(), &window);
    });
    addForm("kill", tr("&Kill an Application…"), {},
            [&](Cluster cluster) { return ChoiceDialog::toKill(*cluster, state.selection(), &window); });
    m_menu->addSeparator();
    addForm("addNodes", tr("Add &Nodes…"), {}, [&](Cluster cluster) { return new AddNodesDialog(cluster, &window); });
    m_loseNode = addForm("loseNode", tr("&Lose a Node…"), {Qt::CTRL | Qt::Key_K},
                         [&](Cluster cluster) { return new LoseNodeDialog(cluster, state.selection(), &window); });
    addForm("restoreNode", tr("&Restore a Node…"), {},
            [&](Cluster cluster) { return ChoiceDialog::toRestore(*cluster, state.selection(), &window); });
    QAction* restart = createAction(this, "restartManager", tr("Restart the Resource&Manager"));
    m_menu->addAction(restart);
    m_menu->addSeparator();
    m_menu->addAction(m_undo);

    m_submit->setIcon(lineIcon("submit"));
    m_loseNode->setIcon(lineIcon("lose-node"));
    connect(restart, &QAction::triggered, this, [this] { carryOut(change::RestartManager{}, nullptr); });
    connect(m_undo, &QAction::triggered, this, &Interventions::undo);
    connect(this, &Interventions::clusterChanged, &state, &ViewState::followLive);
    connect(&session, &Session::runReplaced, this, [this] {
        disconnect(m_comingForm);
        disconnect(m_resumption);
    });
    connect(&session, &Session::statusChanged, this, &Interventions::refresh);
    connect(&session, &Session::frameReady, this, &Interventions::refresh);
    refresh();
}

void Interventions::setMagnification(double factor)
{
    m_magnification = factor;
    QFont font = themeFont(TextStyle::Body);
    font.setPixelSize(qRound(font.pixelSize() * factor));
    m_menu->setFont(font);
}

void Interventions::carryOut(const Change& change, ChangeDialog* form)
{
    m_session.intervene(change, [self = QPointer(this), form = QPointer(form)](const Result<>& outcome) {
        if (self && outcome) {
            emit self->clusterChanged();
        }
        if (form) {
            form->takeOutcome(outcome);
        } else if (self && !outcome) {
            emit self->m_session.failed(outcome.error());
        }
    });
}

void Interventions::ask(ChangeDialog* dialog)
{
    connect(dialog, &ChangeDialog::proposed, this, [this, dialog](const Change& change) { carryOut(change, dialog); });
    // The change belongs to the moment that the user saw, however long the form takes.
    if (m_session.status().playback == Playback::Running) {
        m_session.pause();
        m_resumption = connect(dialog, &QDialog::finished, this, [this] { m_session.run(); });
    }
    closeWithRun(*dialog, m_session);
    dialog->magnify(m_magnification);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Interventions::undo()
{
    std::vector<TimedChange> changes = *m_session.status().changes;
    const Millis time = changes.back().at;
    changes.pop_back();
    m_session.retake({.changes = std::move(changes), .until = time});
}

void Interventions::refresh()
{
    const SessionStatus& status = m_session.status();
    // A change to a run that is about to be replaced would be lost with it.
    const bool changeable = status.mode == Mode::Simulated && m_session.frame() && !status.loading;
    for (QAction* action : m_menu->actions()) {
        action->setEnabled(changeable && (action != m_undo || !status.changes->empty()));
    }
}

} // namespace yarnscope
