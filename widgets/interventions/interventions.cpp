#include "widgets/interventions/interventions.h"

#include "core/session/session.h"
#include "widgets/common/actions.h"
#include "widgets/common/icons.h"
#include "widgets/common/view_state.h"
#include "widgets/interventions/lose_node_dialog.h"
#include "widgets/interventions/submit_dialog.h"

namespace yarnscope {

Interventions::Interventions(Session& session, ViewState& state, QWidget& window)
    : QObject(&window),
      m_session(session),
      m_state(state),
      m_window(window),
      m_submit(createAction(this, "submit", tr("Submit an &Application…"), {Qt::CTRL | Qt::Key_N})),
      m_loseNode(createAction(this, "loseNode", tr("&Lose a Node…"), {Qt::CTRL | Qt::Key_K}))
{
    m_submit->setIcon(lineIcon("submit"));
    m_loseNode->setIcon(lineIcon("lose-node"));
    connect(m_submit, &QAction::triggered, this, &Interventions::askToSubmit);
    connect(m_loseNode, &QAction::triggered, this, &Interventions::askToLoseNode);
    connect(this, &Interventions::clusterChanged, &state, &ViewState::followLive);
    connect(&session, &Session::statusChanged, this, &Interventions::refresh);
    connect(&session, &Session::frameReady, this, &Interventions::refresh);
    refresh();
}

void Interventions::askToSubmit()
{
    const HadoopVersion version = nearestHadoopVersion(m_session.status().hadoopVersion).value_or(RuleSet{}.version);
    auto* dialog = new SubmitDialog(m_session.frame()->cluster, version, m_state.selection(), &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_session.submit(dialog->application());
        emit clusterChanged();
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Interventions::askToLoseNode()
{
    auto* dialog = new LoseNodeDialog(m_session.frame()->cluster, m_state.selection(), &m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_session.loseNode(dialog->nodeName());
        emit clusterChanged();
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void Interventions::refresh()
{
    const bool simulated = m_session.status().mode == Mode::Simulated && m_session.frame();
    m_submit->setEnabled(simulated);
    m_loseNode->setEnabled(simulated);
}

} // namespace yarnscope
