#include "widgets/inspector/subjects.h"

#include "core/wording/applications.h"
#include "core/wording/states.h"
#include "core/wording/units.h"

#include <span>

namespace yarnscope {

namespace {

QString dotted(const QString& first, const QString& second)
{
    return first + QStringLiteral(" · ") + second;
}

} // namespace

Sheet Subjects::cluster(const SessionStatus& status, bool anySelected) const
{
    const auto nodes = std::ranges::count_if(m_cluster.nodes, [](const NodeRow& node) { return !node.removed; });
    Sheet sheet{.title = tr("Cluster"), .subtitle = tr("at %1").arg(formatClock(m_frame.cursor))};
    if (!status.description.empty()) {
        sheet.heading(tr("About this run"));
        sheet.sentence(QString::fromStdString(status.description).trimmed());
    }
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Nodes"), formatCount(nodes));
    sheet.fact(tr("Capacity"), amount(m_cluster.capacity));
    if (!m_cluster.queueOrder.empty()) {
        const QueueRow& root = m_cluster.queues[indexOf(rootQueue)];
        sheet.fact(tr("Used"), amount(root.used));
        sheet.fact(tr("Pending"), demand(root.pending));
        addTotals(sheet, root.totals);
    }
    sheet.heading(tr("Run"));
    sheet.fact(tr("Applications"), formatCount(std::ssize(m_cluster.applications)));
    if (status.seed) {
        sheet.fact(tr("Seed"), QString::number(*status.seed));
    }
    sheet.remark(anySelected ? tr("What is selected does not exist at this time. Move the playhead to see it.")
                             : tr("Click a queue, node, application or container to inspect it."));
    return sheet;
}

Sheet Subjects::queue(const QueueDetails& details) const
{
    const QueueRow& queue = details.queue;
    Sheet sheet{.title = QString::fromStdString(queue.path),
                .subtitle = dotted(queue.isLeaf() ? tr("Leaf queue") : tr("Parent queue"), describe(queue.state))};
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Used"), amount(queue.used));
    sheet.fact(tr("Reserved"), amount(queue.reserved));
    sheet.fact(tr("Pending"), demand(queue.pending));
    sheet.fact(tr("Guaranteed"), amount(queue.share.guaranteed));
    sheet.fact(tr("Maximum"), amount(queue.share.maximum));
    if (queue.share.ideal) {
        sheet.fact(tr("Ideal share"), amount(queue.share.ideal));
    }
    if (queue.isLeaf() && queue.share.masterUsed && queue.share.masterLimit) {
        sheet.fact(tr("Masters, of their limit"),
                   formatMemoryOf(queue.share.masterUsed->memoryMiB(), queue.share.masterLimit->memoryMiB()));
    }
    if (queue.parent) {
        sheet.fact(tr("Parent"), QString::fromStdString(m_cluster.queues[indexOf(*queue.parent)].path), *queue.parent);
    }
    addTotals(sheet, queue.totals);
    if (!details.applications.empty()) {
        sheet.heading(tr("Applications"));
    }
    for (const ApplicationRow& row :
         std::span(details.applications).first(std::min(details.applications.size(), Sheet::longestList))) {
        const bool running = row->phase == ApplicationPhase::Running;
        sheet.item(displayName(*row), running ? formatMemory(row->used.memoryMiB()) : describe(row->phase), row->id);
    }
    sheet.endList(details.applications.size());
    return sheet;
}

Sheet Subjects::node(const NodeDetails& details) const
{
    const NodeRow& node = details.node;
    Sheet sheet{.title = QString::fromStdString(node.name),
                .subtitle = dotted(node.removed ? tr("Lost node") : tr("Node"), QString::fromStdString(node.rack))};
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Capacity"), amount(node.capacity));
    sheet.fact(tr("Used"), amount(node.used));
    sheet.fact(tr("Free"), amount(node.removed ? Resource{} : node.capacity - node.used));
    sheet.fact(tr("Reserved"), amount(node.reserved));
    sheet.fact(tr("Partition"), partitionName(details.partition));
    sheet.heading(tr("Events"));
    sheet.event(tr("Registered"), node.added);
    sheet.event(tr("Lost"), node.removed);
    sheet.containers(node.containers, [this](const ContainerCell& cell) { return nameOf(cell.id.application); });
    return sheet;
}

Sheet Subjects::application(const ApplicationDetails& details) const
{
    const ApplicationRecord& application = *details.application;
    Sheet sheet{.title = displayName(application), .subtitle = QString::fromStdString(toString(application.id))};
    sheet.heading(describeState(application, m_frame.cursor));
    if (application.submitted > m_frame.cursor) {
        sheet.sentence(tr("It is submitted after the playhead. This is how it was last recorded."));
    } else if (application.refusal) {
        sheet.sentence(describe(*application.refusal));
    }
    sheet.fact(tr("Queue"), QString::fromStdString(application.queuePath),
               application.queue ? Selection(*application.queue) : Selection());
    sheet.fact(tr("User"), QString::fromStdString(application.user));
    sheet.fact(tr("Priority"), formatCount(application.priority));
    sheet.heading(tr("Resources"));
    if (!hasEnded(application.phase)) {
        sheet.fact(tr("Used"), amount(application.used));
        sheet.fact(tr("Reserved"), amount(application.reserved));
        sheet.fact(tr("Pending"), demand(application.pending.amount));
    }
    sheet.fact(tr("Containers allocated"), formatCount(application.allocatedContainers));
    sheet.fact(tr("Containers preempted"), formatCount(application.preemptedContainers));
    addEvents(sheet, application);
    sheet.containers(details.containers, [this](const ContainerCell& cell) { return nameOf(cell.node); });
    return sheet;
}

Sheet Subjects::container(const ContainerDetails& details) const
{
    const ContainerRecord& container = details.container;
    const QString kind = container.master ? tr("Master container #%1") : tr("Container #%1");
    Sheet sheet{.title = (container.isReservation() ? tr("Reservation #%1") : kind).arg(container.id.number),
                .subtitle = QString::fromStdString(toString(container.id))};
    if (container.exitStatus) {
        sheet.heading(tr("How it ended"));
        sheet.sentence(explainExitStatus(*container.exitStatus, container.cause.value_or(EndCause::Exited)));
        sheet.fact(tr("Exit status"), exitStatusName(*container.exitStatus));
        if (container.allocated && container.finished) {
            sheet.fact(tr("Held for"), formatDuration(*container.finished - *container.allocated));
        }
    }
    sheet.heading(tr("Placement"));
    sheet.fact(tr("Application"), nameOf(container.id.application), container.id.application);
    sheet.fact(tr("Queue"), QString::fromStdString(details.queuePath), container.queue);
    sheet.fact(tr("Node"), QString::fromStdString(details.nodeName), container.node);
    sheet.fact(tr("Rack"), QString::fromStdString(details.rack));
    sheet.fact(tr("Partition"), partitionName(details.partition));
    sheet.fact(tr("Locality"), container.locality ? describe(*container.locality) : unknownText());
    sheet.fact(tr("Size"), amount(container.size));
    sheet.fact(tr("Priority"), formatCount(container.priority));
    sheet.heading(tr("Events"));
    for (const ContainerEvent& event : details.events) {
        sheet.event(stepName(event.step, container), event.time);
    }
    return sheet;
}

QString Subjects::amount(const std::optional<Resource>& resource) const
{
    return resource && resource->isZero() ? tr("none") : formatResource(resource, m_cluster.types);
}

QString Subjects::demand(const Resource& resource) const
{
    return m_cluster.demandKnown ? amount(resource) : unknownText();
}

QString Subjects::nameOf(const ApplicationId& id) const
{
    // From the end, because live applications are mostly recent ones.
    const auto& rows = m_cluster.applications;
    const auto found = std::ranges::find(rows.rbegin(), rows.rend(), id, &ApplicationRecord::id);
    return found == rows.rend() ? QString::fromStdString(toString(id)) : displayName(**found);
}

QString Subjects::nameOf(NodeId id) const
{
    const auto found = std::ranges::lower_bound(m_cluster.nodes, id, {}, &NodeRow::id);
    return found == m_cluster.nodes.end() || found->id != id ? unknownText() : QString::fromStdString(found->name);
}

QString Subjects::partitionName(const std::string& name)
{
    return name.empty() ? tr("default") : QString::fromStdString(name);
}

QString Subjects::stepName(ContainerStep step, const ContainerRecord& container)
{
    switch (step) {
    case ContainerStep::Reserved:
        return tr("Reserved");
    case ContainerStep::Allocated:
        return tr("Allocated");
    case ContainerStep::Acquired:
        return tr("Acquired");
    case ContainerStep::Running:
        return tr("Running");
    case ContainerStep::Warned:
        return tr("Warned");
    case ContainerStep::Spared:
        return tr("Spared");
    case ContainerStep::Unreserved:
        return tr("Unreserved");
    case ContainerStep::Finished:
        break;
    }
    return container.cause ? describe(*container.cause) : tr("Finished");
}

void Subjects::addTotals(Sheet& sheet, const ContainerTotals& totals)
{
    sheet.heading(tr("Containers so far"));
    sheet.fact(tr("Allocated"), formatCount(totals.allocated));
    sheet.fact(tr("Warned"), formatCount(totals.warned));
    sheet.fact(tr("Preempted"), formatCount(totals.killed));
    sheet.fact(tr("Spared"), formatCount(totals.spared));
}

void Subjects::addEvents(Sheet& sheet, const ApplicationRecord& application)
{
    sheet.heading(tr("Events"));
    sheet.event(tr("Submitted"), application.submitted);
    for (const AttemptRecord& attempt : application.attempts) {
        sheet.event(tr("Attempt %1 activated").arg(attempt.number), attempt.activated);
        sheet.event(tr("Attempt %1 launched").arg(attempt.number), attempt.launched);
        if (attempt.outcome == Outcome::Failed) {
            sheet.event(tr("Attempt %1 failed").arg(attempt.number), attempt.ended);
        }
    }
    sheet.event(describe(application.phase), application.ended);
}

} // namespace yarnscope
