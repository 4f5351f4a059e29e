#include "widgets/interventions/add_nodes_dialog.h"

#include "core/formats/scenario/node_group.h"
#include "core/formats/scenario/quantities.h"

#include <QComboBox>
#include <QLineEdit>

namespace yarnscope {

AddNodesDialog::AddNodesDialog(std::shared_ptr<const ClusterView> cluster, QWidget* parent)
    : ChangeDialog(tr("Add nodes"), tr("They join the cluster now, empty."), tr("Add"), parent),
      m_cluster(std::move(cluster)),
      m_count(addText(tr("Nodes"), QStringLiteral("1"))),
      m_partition(new QComboBox)
{
    const bool isEmpty = m_cluster->nodes.empty();
    const Resource usual = isEmpty ? Resource::of(16384, 8) : m_cluster->nodes.front().capacity;
    m_amounts = {addText(tr("Memory of each"), QString::fromStdString(writtenMemory(usual.memoryMiB()))),
                 addText(tr("Vcores of each"), QString::number(usual.vcores()))};
    for (std::size_t type = m_amounts.size(); type < m_cluster->types.count(); ++type) {
        m_amounts.push_back(
            addText(QString::fromStdString(m_cluster->types.names[type]), QString::number(usual[type])));
    }
    m_rack = addText(tr("Rack"), QString::fromStdString(isEmpty ? NodeSpec{}.rack : m_cluster->nodes.front().rack));
    for (const PartitionRecord& partition : m_cluster->partitions) {
        const QString name = QString::fromStdString(partition.name);
        m_partition->addItem(name.isEmpty() ? tr("No label") : name, name);
    }
    addField(tr("Partition"), m_partition);
    m_count->selectAll();
}

void AddNodesDialog::read()
{
    const std::int64_t room = std::max<std::int64_t>(1, mostNodes - std::ssize(m_cluster->nodes));
    const std::int64_t count = take(m_count, parseWholeNumber(typedIn(m_count), 1, room, {}));
    NodeSpec pattern{.name = "added",
                     .rack = rackPath(readName(m_rack)),
                     .partition = m_partition->currentData().toString().toStdString()};
    pattern.capacity[0] = take(m_amounts[0], parseMemory(typedIn(m_amounts[0]), {}));
    for (std::size_t type = 1; type < m_amounts.size(); ++type) {
        pattern.capacity[type] =
            take(m_amounts[type], parseWholeNumber(typedIn(m_amounts[type]), type == 1 ? 1 : 0, mostUnits, {}));
    }
    std::int64_t lastNumber = 0;
    const std::string stem = pattern.name + '-';
    for (const NodeRow& node : m_cluster->nodes) {
        if (node.name.starts_with(stem)) {
            lastNumber =
                std::max(lastNumber, parseWholeNumber(node.name.substr(stem.size()), 0, mostUnits, {}).value_or(0));
        }
    }
    m_change.nodes = numberedNodes(pattern, count, 0, lastNumber + 1);
}

} // namespace yarnscope
