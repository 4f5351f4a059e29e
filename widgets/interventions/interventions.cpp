#include "widgets/interventions/interventions.h"

#include "core/session/session.h"
#include "core/session/teaching/retake.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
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
        if (m_state.followsLive()) {
            ask(make(m_session.frame()->cluster));
            return;
        }
        // A change is made now, so its form must show the cluster as it is now.
        const auto waiting = std::make_shared<QMetaObject::Connection>();
        *waiting = connect(&m_session, &Session::frameReady, this, [this, make, waiting](const FramePtr& frame) {
            if (frame->live && disconnect(*waiting)) {
                ask(make(frame->cluster));
            }
        });
        m_state.followLive();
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
    connect(restart, &QAction::triggered, this, [this] {
        m_session.intervene(change::RestartManager{});
        emit clusterChanged();
    });
    connect(m_undo, &QAction::triggered, this, &Interventions::undo);
    connect(this, &Interventions::clusterChanged, &state, &ViewState::followLive);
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

void Interventions::ask(ChangeDialog* dialog)
{
    connect(dialog, &ChangeDialog::proposed, this, [this, form = QPointer(dialog)](const Change& change) {
        m_session.intervene(change, [self = QPointer(this), form](const Result<>& outcome) {
            if (self && outcome) {
                emit self->clusterChanged();
            }
            if (form) {
                form->takeOutcome(outcome);
            }
        });
    });
    // The change belongs to the moment that the user saw, however long the form takes.
    if (m_session.status().playback == Playback::Running) {
        m_session.pause();
        connect(dialog, &QDialog::finished, this, [this] { m_session.run(); });
    }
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
    const bool simulated = status.mode == Mode::Simulated && m_session.frame();
    for (QAction* action : m_menu->actions()) {
        action->setEnabled(simulated && (action != m_undo || (!status.changes->empty() && !status.loading)));
    }
}

} // namespace yarnscope
