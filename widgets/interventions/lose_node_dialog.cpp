#include "widgets/interventions/lose_node_dialog.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QLineEdit>

namespace yarnscope {

LoseNodeDialog::LoseNodeDialog(std::shared_ptr<const ClusterView> cluster, const Selection& selection, QWidget* parent)
    : ChangeDialog(tr("Lose a node"), tr("It leaves the cluster now. Its containers end, and their masters ask again."),
                   tr("Lose Node"), parent),
      m_cluster(std::move(cluster)),
      m_node(new QLineEdit)
{
    QStringList names;
    for (const NodeRow& node : m_cluster->nodes) {
        if (!node.removed) {
            names += QString::fromStdString(node.name);
            if (names.size() == 1 || selection == Selection(node.id)) {
                m_node->setText(names.last());
            }
        }
    }
    auto* completer = new QCompleter(names, this);
    completer->setFilterMode(Qt::MatchContains);
    m_node->setCompleter(completer);
    // A list with nothing left to offer would take the Enter that is meant for the form. It opens after this signal.
    const auto closeIfComplete = [this, completer] {
        if (completer->completionCount() == 1 && completer->currentCompletion() == m_node->text()) {
            completer->popup()->hide();
        }
    };
    connect(m_node, &QLineEdit::textEdited, this, closeIfComplete, Qt::QueuedConnection);
    m_node->selectAll();
    addField(tr("Node"), m_node);
}

std::optional<Change> LoseNodeDialog::change() const
{
    return change::LoseNode{typedIn(m_node)};
}

void LoseNodeDialog::read()
{
    const auto node = std::ranges::find(m_cluster->nodes, typedIn(m_node), &NodeRow::name);
    if (node == m_cluster->nodes.end()) {
        refuse(m_node, tr("No node has this name."));
    } else if (node->removed) {
        refuse(m_node, tr("This node is already lost."));
    }
}

} // namespace yarnscope
