#include "widgets/interventions/submit_dialog.h"

#include "core/config/settings_summary.h"
#include "core/formats/scenario/quantities.h"
#include "core/wording/units.h"

#include <QComboBox>
#include <QLineEdit>

namespace yarnscope {

SubmitDialog::SubmitDialog(std::shared_ptr<const ClusterView> cluster, HadoopVersion version,
                           const Selection& selection, QWidget* parent)
    : ChangeDialog(tr("Submit an application"),
                   tr("It arrives now, and its master asks for all its containers at once."), tr("Submit"), parent),
      m_cluster(std::move(cluster)),
      m_version(version),
      m_queue(new QComboBox),
      m_whenWarned(new QComboBox)
{
    for (const QueueId id : m_cluster->queueOrder) {
        if (const QueueRow& queue = m_cluster->queues[indexOf(id)]; queue.isLeaf()) {
            m_queue->addItem(QString::fromStdString(queue.path), queue.state == QueueState::Running);
            if (selection == Selection(id)) {
                m_queue->setCurrentIndex(m_queue->count() - 1);
            }
        }
    }
    m_whenWarned->addItems({tr("Keep the container"), tr("Give the container back")});

    m_name = addText(tr("Name"), QStringLiteral("job-%1").arg(m_cluster->applications.size() + 1));
    addField(tr("Queue"), m_queue);
    m_user = addText(tr("User"), QString::fromStdString(m_application.user));
    m_tasks = addText(tr("Containers"), QStringLiteral("20"));
    m_memory = addText(tr("Memory of each"), QStringLiteral("4 GiB"));
    m_vcores = addText(tr("Vcores of each"), QStringLiteral("1"));
    m_duration = addText(tr("Each runs for"), QStringLiteral("2m"));
    m_master = addText(tr("Memory of the master"), QStringLiteral("2 GiB"));
    addField(tr("When warned"), m_whenWarned);
    if (m_cluster->partitions.size() > 1) {
        m_partition = new QComboBox;
        for (const PartitionRecord& partition : m_cluster->partitions) {
            m_partition->addItem(partition.name.empty() ? tr("The queue's own")
                                                        : QString::fromStdString(partition.name));
        }
        addField(tr("Partition"), m_partition);
    }
    m_name->selectAll();
}

std::int64_t SubmitDialog::readMemory(QLineEdit* field, std::int64_t most)
{
    const Result<std::int64_t> memory = parseMemory(typedIn(field), {});
    if (memory && (*memory < 1 || *memory > most)) {
        refuse(field, tr("This cluster allows from 1 MiB to %1 for a container.").arg(formatMemory(most)));
    }
    return take(field, memory);
}

void SubmitDialog::read()
{
    const Result<SettingsSummary> settings = summarizeSettings(*m_cluster->settings, m_version);
    const Resource most = take(m_queue, settings).maximumAllocation;

    m_application.name = readName(m_name);
    m_application.queue = m_queue->currentText().toStdString();
    if (!m_queue->currentData().toBool()) {
        refuse(m_queue, tr("This queue takes no new applications."));
    }
    m_application.user = readName(m_user);
    const int partition = m_partition ? m_partition->currentIndex() : 0;
    m_application.partition = partition > 0 ? std::optional(m_cluster->partitions[partition].name) : std::nullopt;

    Stage stage;
    stage.tasks = Distribution::fixed(take(m_tasks, parseWholeNumber(typedIn(m_tasks), 1, mostTasks, {})));
    stage.size[0] = readMemory(m_memory, most.memoryMiB());
    stage.size[1] = take(m_vcores, parseWholeNumber(typedIn(m_vcores), 1, most.vcores(), {}));
    stage.duration = Distribution::fixed(take(m_duration, parseDuration(typedIn(m_duration), {})).count());
    m_application.stages = {stage};
    m_application.master.size = Resource::of(readMemory(m_master, most.memoryMiB()), 1);
    m_application.master.whenWarned = m_whenWarned->currentIndex() == 0 ? WhenWarned::Ignore : WhenWarned::GiveBack;
}

} // namespace yarnscope
