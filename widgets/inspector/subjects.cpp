#include "widgets/inspector/subjects.h"

#include "core/model/known.h"
#include "core/session/cluster_lookup.h"
#include "core/wording/applications.h"
#include "core/wording/expectations.h"
#include "core/wording/observed.h"
#include "core/wording/states.h"
#include "core/wording/units.h"
#include "widgets/inspector/observed_lines.h"

#include <span>

namespace yarnscope {

namespace {

QString dotted(const QString& first, const QString& second)
{
    return second.isEmpty() ? first : first + QStringLiteral(" · ") + second;
}

} // namespace

Sheet Subjects::cluster(const SessionStatus& status, bool anySelected) const
{
    Sheet sheet{.title = tr("Cluster"), .subtitle = tr("at %1").arg(formatClock(m_frame.cursor))};
    if (!status.description.empty()) {
        sheet.heading(tr("About this run"));
        sheet.sentence(lessonText(status.description).trimmed());
    }
    ObservedLines(sheet, m_cluster).sight();
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Nodes"), count(Aspect::EveryContainer, m_cluster.nodeSummary.present));
    sheet.fact(tr("Capacity"), amount(Aspect::Capacity, m_cluster.capacity));
    if (!m_cluster.queueOrder.empty()) {
        const QueueRow& root = m_cluster.queues[indexOf(rootQueue)];
        sheet.fact(tr("Used"), amount(Aspect::Usage, root.used));
        sheet.fact(tr("Pending"), demand(root.pending));
        addTotals(sheet, root.totals);
    }
    addScheduler(sheet, status);
    sheet.heading(tr("Run"));
    sheet.fact(tr("Applications"), formatCount(std::ssize(m_cluster.applications)));
    if (status.seed) {
        sheet.fact(tr("Seed"), QString::number(*status.seed));
    }
    sheet.remark(anySelected ? tr("What is selected does not exist at this time. Move the playhead to see it.")
                             : tr("Click a queue, node, application or container to inspect it."));
    return sheet;
}

void Subjects::addScheduler(Sheet& sheet, const SessionStatus& status) const
{
    sheet.heading(tr("Scheduler"));
    if (!status.hadoopVersion.empty()) {
        sheet.fact(tr("Rules"), tr("Hadoop %1").arg(QString::fromStdString(status.hadoopVersion)));
    }
    const std::optional<bool> preempts = m_cluster.preemptionEnabled;
    const QString calculator = m_cluster.dominant ? tr("Dominant resource") : tr("Memory only");
    const QString preemption = preempts == true ? tr("On") : tr("Off");
    sheet.fact(tr("Calculator"), preempts ? calculator : unknownText());
    sheet.fact(tr("Preemption"), preempts ? preemption : unknownText());
    if (status.live) {
        sheet.fact(tr("Connection"), tr("Read-only"));
    }
}

Sheet Subjects::queue(const QueueDetails& details) const
{
    const QueueRow& queue = details.queue;
    Sheet sheet{.title = isStandIn(queue.path) ? tr("Unknown queue") : formatName(queue.path),
                .subtitle = dotted(queue.isLeaf() ? tr("Leaf queue") : tr("Parent queue"), describe(queue.state))};
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Used"), amount(Aspect::Usage, queue.used));
    sheet.fact(tr("Reserved"), amount(Aspect::Reservations, queue.reserved));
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
        const std::optional<Resource> used = usedBy(*row, m_cluster.sight);
        sheet.item(displayName(*row), running && used ? formatMemory(used->memoryMiB()) : describe(row->phase),
                   row->id);
    }
    sheet.endList(details.applications.size());
    return sheet;
}

Sheet Subjects::node(const NodeDetails& details) const
{
    const NodeRow& node = details.node;
    const bool lost = node.removed && node.health.value_or(NodeHealth::Lost) == NodeHealth::Lost;
    Sheet sheet{.title = isStandIn(node.name) ? tr("Unknown node") : formatName(node.name),
                .subtitle = dotted(lost ? tr("Lost node") : tr("Node"), QString::fromStdString(node.rack))};
    ObservedLines observed(sheet, m_cluster);
    const auto capacity = node.untold.unless(Detail::Size, node.capacity);
    const bool held = m_cluster.queues.empty() || containersAreTold(m_cluster.sight, m_cluster.queues.front());
    const std::optional free = node.removed ? Resource{} : node.capacity - node.used;
    sheet.heading(tr("Resources"));
    sheet.fact(tr("Capacity"), amount(capacity));
    sheet.fact(tr("Used"), held ? amount(node.used) : unknownText());
    sheet.fact(tr("Free"), amount(held && capacity ? free : std::nullopt));
    // Polling tells how much is reserved, but not where.
    sheet.fact(tr("Reserved"), m_cluster.sight.untold.has(Aspect::EveryContainer)
                                   ? unknownText()
                                   : amount(Aspect::Reservations, node.reserved));
    sheet.fact(tr("Partition"), partitionName(details.partition));
    observed.health(node);
    sheet.heading(tr("Events"));
    sheet.event(node.untold.has(Detail::Start) ? tr("First seen") : tr("Registered"), node.added);
    sheet.event(lost ? tr("Lost") : tr("Left the cluster"), node.removed);
    observed.sources(node.source ? std::vector{*node.source} : std::vector<Citation>());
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
    ObservedLines observed(sheet, m_cluster);
    sheet.fact(tr("Queue"), formatName(application.queuePath),
               application.queue ? Selection(*application.queue) : Selection());
    sheet.fact(tr("User"), formatName(application.user));
    sheet.fact(tr("Priority"),
               application.untold.has(Detail::Priority) ? unknownText() : formatCount(application.priority));
    observed.diagnostics(application);
    sheet.heading(tr("Resources"));
    if (!hasEnded(application.phase)) {
        sheet.fact(tr("Used"), amount(usedBy(application, m_cluster.sight)));
        sheet.fact(tr("Reserved"), amount(reservedBy(application, m_cluster.sight)));
        sheet.fact(tr("Pending"), demand(pendingOf(application, m_cluster.sight)));
    }
    sheet.fact(tr("Containers allocated"), count(Aspect::Allocations, application.allocatedContainers));
    sheet.fact(tr("Containers preempted"), count(Aspect::Kills, application.preemptedContainers));
    observed.requests(application);
    addEvents(sheet, application);
    observed.sources(application.sources);
    sheet.containers(details.containers, [this](const ContainerCell& cell) { return nameOf(cell.node); });
    return sheet;
}

Sheet Subjects::container(const ContainerDetails& details) const
{
    const ContainerRecord& container = details.container;
    const QString kind = container.master ? tr("Master container #%1") : tr("Container #%1");
    Sheet sheet{.title = (container.isReservation() ? tr("Reservation #%1") : kind).arg(container.id.number),
                .subtitle = QString::fromStdString(toString(container.id))};
    ObservedLines observed(sheet, m_cluster);
    const Untold<Detail>& untold = container.untold;
    if (container.allocated && container.finished) {
        sheet.heading(tr("How it ended"));
        sheet.sentence(container.exitStatus
                           ? explainExitStatus(*container.exitStatus, container.cause.value_or(EndCause::Exited))
                           : tr("The source does not tell its exit status."));
        observed.ending(container);
        sheet.fact(tr("Exit status"), container.exitStatus ? exitStatusName(*container.exitStatus) : unknownText());
        sheet.fact(tr("Held for"), untold.has(Detail::Start) || untold.has(Detail::End)
                                       ? unknownText()
                                       : formatDuration(*container.finished - *container.allocated));
    }
    observed.measurements(container);
    sheet.heading(tr("Placement"));
    sheet.fact(tr("Application"), nameOf(container.id.application), container.id.application);
    sheet.fact(tr("Queue"), formatName(details.queuePath), container.queue);
    sheet.fact(tr("Node"), formatName(details.nodeName), container.node);
    sheet.fact(tr("Rack"), formatName(details.rack));
    sheet.fact(tr("Partition"), partitionName(details.partition));
    sheet.fact(tr("Locality"), container.locality ? describe(*container.locality) : unknownText());
    sheet.fact(tr("Size"), amount(untold.unless(Detail::Size, container.size)));
    sheet.fact(tr("Priority"), untold.has(Detail::Priority) ? unknownText() : formatCount(container.priority));

    sheet.heading(tr("Events"));
    for (const ContainerEvent& event : details.events) {
        sheet.event(stepName(event.step, container), event.time);
    }
    observed.sources(container.sources);
    return sheet;
}

QString Subjects::amount(const std::optional<Resource>& resource) const
{
    return resource && resource->isZero() ? tr("none") : formatResource(resource, m_cluster.types);
}

QString Subjects::amount(Aspect aspect, const Resource& resource) const
{
    return amount(ifTold(m_cluster.sight, aspect, resource));
}

QString Subjects::count(Aspect aspect, std::int64_t number) const
{
    return number == 0 && m_cluster.sight.untold.has(aspect) ? unknownText() : formatCount(number);
}

QString Subjects::demand(const std::optional<Resource>& resource) const
{
    if (!resource || !m_cluster.demandKnown || m_cluster.sight.gap) {
        return unknownText();
    }
    if (m_cluster.sight.demandInferred) {
        return resource->isZero() ? tr("none inferred") : atLeast(amount(resource));
    }
    return amount(resource);
}

QString Subjects::nameOf(const ApplicationId& id) const
{
    const ApplicationRecord* application = findApplicationIn(m_cluster, id);
    return application ? displayName(*application) : QString::fromStdString(toString(id));
}

QString Subjects::nameOf(NodeId id) const
{
    const NodeRow* node = findNodeIn(m_cluster, id);
    return node ? formatName(node->name) : unknownText();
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
        return container.untold.has(Detail::Start) ? tr("First seen") : tr("Allocated");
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
    if (container.untold.has(Detail::End)) {
        return tr("Gone by");
    }
    return container.cause ? describe(*container.cause) : tr("Finished");
}

void Subjects::addTotals(Sheet& sheet, const ContainerTotals& totals) const
{
    sheet.heading(tr("Containers so far"));
    sheet.fact(tr("Allocated"), count(Aspect::Allocations, totals.allocated));
    sheet.fact(tr("Warned"), count(Aspect::Warnings, totals.warned));
    sheet.fact(tr("Preempted"), count(Aspect::Kills, totals.killed));
    sheet.fact(tr("Spared"), count(Aspect::Warnings, totals.spared));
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
    sheet.event(describeState(application, {}), application.ended);
}

} // namespace yarnscope
