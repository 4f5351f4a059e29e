#include "widgets/timeline/lane_texts.h"

#include "core/session/cluster_lookup.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {

namespace {

struct LaneWords {
    Q_DECLARE_TR_FUNCTIONS(Timeline)
};

QString shortHost(const std::string& name)
{
    const QString host = QString::fromStdString(name);
    const bool address = !host.isEmpty() && (host.front().isDigit() || host.front() == u'[');
    return address || !host.contains(u'.') ? host : host.section(u'.', 0, 0);
}

/// Empty for one that comes after the playhead, as it is for a node.
QString applicationName(const ApplicationId& id, const ClusterView& cluster)
{
    // A screen full of containers that come later must not search all applications each.
    const bool isLater = cluster.applications.empty() || cluster.applications.back()->id < id;
    const ApplicationRecord* application = isLater ? nullptr : findApplicationIn(cluster, id);
    return application ? QString::fromStdString(application->name) : QString();
}

QString nodeName(NodeId id, const ClusterView& cluster)
{
    const NodeRow* node = findNodeIn(cluster, id);
    return node ? shortHost(node->name) : QString();
}

QString joinedFacts(QStringList facts)
{
    facts.removeAll(QString());
    return facts.join(QStringLiteral(" · "));
}

QString endingSentence(SpanEnd ending)
{
    switch (ending) {
    case SpanEnd::Open:
        return LaneWords::tr("Still there at %1, after %2");
    case SpanEnd::Succeeded:
        return LaneWords::tr("Finished at %1, after %2");
    case SpanEnd::Failed:
        return LaneWords::tr("Failed at %1, after %2");
    case SpanEnd::Preempted:
        return LaneWords::tr("Killed by preemption at %1, after %2");
    case SpanEnd::Released:
        return LaneWords::tr("Released by its master at %1, after %2");
    case SpanEnd::NodeLost:
        return LaneWords::tr("Lost with its node at %1, after %2");
    case SpanEnd::Aborted:
        return LaneWords::tr("Ended with its attempt or by a restart at %1, after %2");
    case SpanEnd::Unreserved:
        return LaneWords::tr("Reservation given up at %1, after %2");
    case SpanEnd::Unknown:
        break;
    }
    return LaneWords::tr("Ended for an unknown reason at %1, after %2");
}

QString describeSpan(const Span& span, const ClusterView& cluster)
{
    QStringList lines{
        QString::fromStdString(toString(span.container)),
        joinedFacts({applicationName(span.container.application, cluster),
                     span.master ? LaneWords::tr("master") : QString(),
                     QString::fromStdString(cluster.queues[indexOf(span.queue)].path), nodeName(span.node, cluster)})};
    const auto addStep = [&](const QString& sentence, std::optional<Millis> time) {
        if (time) {
            lines += sentence.arg(formatPreciseClock(*time));
        }
    };
    addStep(LaneWords::tr("Reserved at %1"), span.allocated != span.start ? std::optional(span.start) : std::nullopt);
    addStep(LaneWords::tr("Allocated at %1"), span.allocated);
    addStep(LaneWords::tr("Acquired at %1"), span.acquired);
    if (span.acquired || span.running != span.allocated) {
        addStep(LaneWords::tr("Running at %1"), span.running);
    }
    addStep(LaneWords::tr("Warned at %1"), span.warned);
    addStep(LaneWords::tr("Spared at %1"), span.spared);
    lines += describeEnd(span);
    return lines.join(u'\n');
}

QString describeBlock(const SpanBlock& block, const TimelineGroup& group, const ClusterView& cluster)
{
    const QString content = contentOf(block, group, cluster).join(u'\n');
    if (isRack(group)) {
        return describeGroup(group) + u'\n' + content;
    }
    return content + u'\n' +
           (isFolded(group) ? LaneWords::tr("Click to show every lane") : LaneWords::tr("Click to zoom in"));
}

} // namespace

QString describeEnd(const Span& span)
{
    return endingSentence(span.ending)
        .arg(formatPreciseClock(span.end), formatDuration(span.end - span.allocated.value_or(span.start)));
}

QString newsOf(const PreemptionMark& mark)
{
    const int count = static_cast<int>(mark.count);
    QString sentence = LaneWords::tr("%Ln container(s) killed by preemption at %1", nullptr, count);
    if (mark.kind == MarkKind::Warned) {
        sentence = LaneWords::tr("%Ln container(s) warned at %1", nullptr, count);
    } else if (mark.kind == MarkKind::Spared) {
        sentence = LaneWords::tr("%Ln container(s) spared at %1", nullptr, count);
    }
    return sentence.arg(formatClock(mark.time));
}

QStringList contentOf(const SpanBlock& block, const TimelineGroup& group, const ClusterView& cluster)
{
    if (isRack(group)) {
        return {LaneWords::tr("About %1 of its memory is used").arg(formatPercent(block.fill))};
    }
    return {LaneWords::tr("%Ln container(s) from %1 to %2", nullptr, static_cast<int>(block.containers))
                .arg(formatClock(block.time.start), formatClock(block.time.end)),
            LaneWords::tr("%1 full, mostly with %2")
                .arg(formatPercent(block.fill), QString::fromStdString(cluster.queues[indexOf(block.queue)].path))};
}

QString shortNameOf(const TimelineGroup& group)
{
    return std::holds_alternative<NodeId>(group.subject) ? shortHost(group.label) : QString::fromStdString(group.label);
}

QString labelOf(const Span& span, Grouping grouping, const ClusterView& cluster)
{
    const QString number = span.master ? LaneWords::tr("master") : u'#' + QString::number(span.container.number);
    return joinedFacts({grouping == Grouping::ByNode ? applicationName(span.container.application, cluster)
                                                     : nodeName(span.node, cluster),
                        number});
}

QString describeGroup(const TimelineGroup& group)
{
    if (isRack(group)) {
        return LaneWords::tr("%1 · %Ln node(s)", nullptr, group.nodes).arg(QString::fromStdString(group.label)) +
               u'\n' + (group.open ? LaneWords::tr("Click to fold it") : LaneWords::tr("Click to show its nodes"));
    }
    return joinedFacts({QString::fromStdString(group.label), QString::fromStdString(group.detail)}) + u'\n' +
           LaneWords::tr("Up to %Ln container(s) at once", nullptr, group.lanes);
}

QString describeHit(const LaneHit& hit, const ClusterView& cluster)
{
    if (hit.span) {
        return describeSpan(*hit.span, cluster);
    }
    if (hit.mark) {
        return newsOf(*hit.mark) + u'\n' + QString::fromStdString(toString(hit.mark->container));
    }
    return hit.block ? describeBlock(*hit.block, *hit.group, cluster) : QString();
}

} // namespace yarnscope
