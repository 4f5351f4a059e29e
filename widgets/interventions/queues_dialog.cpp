#include "widgets/interventions/queues_dialog.h"

#include "widgets/interventions/queues_editor.h"

namespace yarnscope {

QueuesDialog::QueuesDialog(std::shared_ptr<const Properties> settings, QWidget* parent)
    : ChangeDialog(tr("Change the queues"),
                   tr("The queues are refreshed now. As in Hadoop, the capacities of siblings add up to 100, and a "
                      "queue is stopped before it can be removed."),
                   tr("Apply"), parent),
      m_settings(std::move(settings)),
      m_queues(new QueuesEditor(queueFormsOf(*m_settings), true, 8))
{
    addWideField(tr("Queues"), m_queues);
    if (m_queues->rowCount() > 0) {
        m_queues->field(0, 1)->setFocus();
    }
}

void QueuesDialog::read()
{
    const Result<change::Settings> wanted = changeTowards(*m_settings, m_queues->queues());
    m_change = take(wanted ? m_queues : fieldAbout(wanted.error()), wanted);
}

std::optional<Change> QueuesDialog::change() const
{
    return m_change.set.empty() && m_change.unset.empty() ? std::nullopt : std::optional<Change>(m_change);
}

QWidget* QueuesDialog::fieldAbout(const Error& error) const
{
    return m_queues->fieldAbout(error);
}

} // namespace yarnscope
