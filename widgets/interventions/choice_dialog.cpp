#include "widgets/interventions/choice_dialog.h"

#include "core/wording/applications.h"
#include "core/wording/names.h"

#include <QComboBox>

namespace yarnscope {

ChoiceDialog::ChoiceDialog(const QString& title, const QString& sentence, const QString& verb, const QString& label,
                           QWidget* parent)
    : ChangeDialog(title, sentence, verb, parent), m_list(new QComboBox)
{
    m_list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addField(label, m_list);
}

ChoiceDialog* ChoiceDialog::toKill(const ClusterView& cluster, const Selection& selection, QWidget* parent)
{
    auto* dialog = new ChoiceDialog(tr("Kill an application"), tr("It ends now, with all its containers."), tr("Kill"),
                                    tr("Application"), parent);
    for (const ApplicationRow& application : cluster.applications) {
        if (!hasEnded(application->phase)) {
            dialog->offer(tr("%1 in %2").arg(displayName(*application), inOneLine(application->queuePath)),
                          change::Kill{application->id}, selection == Selection(application->id));
        }
    }
    return dialog;
}

ChoiceDialog* ChoiceDialog::toRestore(const ClusterView& cluster, const Selection& selection, QWidget* parent)
{
    auto* dialog =
        new ChoiceDialog(tr("Restore a node"), tr("It registers again now, empty."), tr("Restore"), tr("Node"), parent);
    for (const NodeRow& node : cluster.nodes) {
        if (node.removed) {
            dialog->offer(inOneLine(node.name), change::RestoreNode{node.name}, selection == Selection(node.id));
        }
    }
    return dialog;
}

void ChoiceDialog::offer(const QString& text, Change change, bool isSelected)
{
    m_changes.push_back(std::move(change));
    m_list->addItem(text);
    if (isSelected) {
        m_list->setCurrentIndex(m_list->count() - 1);
    }
}

void ChoiceDialog::read()
{
    if (m_changes.empty()) {
        refuse(m_list, tr("There is none to choose."));
    }
}

std::optional<Change> ChoiceDialog::change() const
{
    return m_changes[m_list->currentIndex()];
}

} // namespace yarnscope
