#include "core/scheduler/admission.h"

#include "core/scheduler/mapping.h"
#include "core/scheduler/queue_tree.h"
#include "core/scheduler/users.h"

namespace yarnscope::scheduler {
namespace {

using Label = std::optional<std::string>;

Label withEnforcedPartitions(const Cluster& cluster, const Label& requested, const Label& ofApplication)
{
    const auto isEnforced = [&](const Label& label) {
        return label && cluster.settings->start.enforcedLabels.contains(*label);
    };
    return isEnforced(ofApplication) || isEnforced(requested) ? ofApplication : requested;
}

std::optional<PartitionId> existingPartition(const Cluster& cluster, const std::string& label)
{
    if (label.empty()) {
        return defaultPartition;
    }
    const auto partition = cluster.partitionNames.find(label);
    return partition && cluster[*partition].exists ? partition : std::nullopt;
}

OrRefusal<PartitionId> validateRequest(const Cluster& cluster, std::optional<QueueId> queue, const Resource& size,
                                       const Label& requested)
{
    if (!fitsInEveryType({}, size) || !fitsInEveryType(size, largestContainer(cluster, queue))) {
        return tl::unexpected(Refusal::TooLarge);
    }
    const QueueSettings* settings = queue ? cluster[*queue].settings.get() : nullptr;
    const std::string label = requested.value_or(settings != nullptr ? settings->defaultLabel.value_or("") : "");
    const auto partition = existingPartition(cluster, label);
    if (!partition || (settings != nullptr && !settings->canAccess(label))) {
        return tl::unexpected(Refusal::Partition);
    }
    return *partition;
}

/// A4, from the leaf's state on.
std::optional<Refusal> refusalOfQueues(Cluster& cluster, QueueId id, std::uint32_t user)
{
    Queue& leaf = cluster[id];
    if (leaf.state != QueueState::Running) {
        return Refusal::QueueStopped;
    }
    if (leaf.applicationCount() >= leaf.maxApplications) {
        return Refusal::QueueMaxApplications;
    }
    if (ensureUser(leaf, user).attempts() >= leaf.maxUserApplications) {
        return Refusal::UserMaxApplications;
    }
    bool running = true;
    cluster.upFrom(id, [&](const Queue& queue) { running &= queue.state == QueueState::Running; });
    return running ? std::nullopt : std::optional(Refusal::QueueStopped);
}

/// L25
void drainStoppedQueues(Cluster& cluster, QueueId leaf)
{
    for (std::optional<QueueId> id = leaf; id && cluster[*id].state == QueueState::Stopped; id = cluster[*id].parent) {
        cluster[*id].state = QueueState::Draining;
        cluster.markForSample(*id);
    }
}

} // namespace

OrRefusal<Submission> prepareSubmission(const Cluster& cluster, const command::Submit& submit)
{
    const StartSettings& start = cluster.settings->start;
    const std::optional<std::string> placed = mapToQueue(cluster, submit);
    if (!placed) {
        return tl::unexpected(Refusal::Other);
    }
    const std::optional<QueueId> queue = findQueue(cluster, *placed);

    Label masterLabel = withEnforcedPartitions(cluster, submit.masterPartition, submit.partition);
    if (masterLabel.value_or("").empty()) {
        masterLabel = start.masterLabel.empty() ? submit.partition : start.masterLabel;
    }
    const auto partition = validateRequest(cluster, queue, submit.master, masterLabel);
    if (!partition) {
        return tl::unexpected(partition.error());
    }
    if (start.checksAccess && queue && !cluster[*queue].settings->submitters.allows(submit.user)) {
        return tl::unexpected(Refusal::Access);
    }
    const int defaultPriority =
        queue && cluster[*queue].isLeaf() ? cluster[*queue].settings->defaultApplicationPriority : 0;
    return Submission{.id = submit.application,
                      .user = submit.user,
                      .name = submit.name,
                      .queue = *placed,
                      .priority = std::min(submit.priority.value_or(defaultPriority), start.maxApplicationPriority),
                      .label = submit.partition,
                      .masterLabel = queue ? cluster.partitionNames.name(*partition) : masterLabel,
                      .masterSize = cluster.calculator().normalize(submit.master, largestContainer(cluster, queue)),
                      .maxAttempts = submit.maxAttempts > 0 ? std::min(submit.maxAttempts, start.mostAttempts)
                                                            : start.defaultMaxAttempts};
}

OrRefusal<ApplicationSlot> admitApplication(Cluster& cluster, Submission submission, bool recovering)
{
    if (!recovering && cluster[rootQueue].applications >= cluster.settings->maxApplications) {
        return tl::unexpected(Refusal::ClusterMaxApplications);
    }
    std::optional<QueueId> id = findQueue(cluster, submission.queue);
    if (!id) {
        id = createQueue(cluster, submission.queue);
    }
    if (!id || !cluster[*id].isLeaf()) {
        return tl::unexpected(id ? Refusal::NotALeaf : Refusal::UnknownQueue);
    }
    if (recovering) {
        drainStoppedQueues(cluster, *id);
    }
    endLulls(cluster, *id);
    Queue& leaf = cluster[*id];
    const std::uint32_t user = placeOfUser(leaf, submission.user);
    const std::optional<Refusal> refusal = refusalOfQueues(cluster, *id, user);
    if (refusal && !recovering) {
        return tl::unexpected(*refusal);
    }
    // Hadoop leaves a recovered application that a limit would have refused out of the parents' counts.
    if (!refusal) {
        cluster.upFrom(*leaf.parent, [](Queue& queue) { ++queue.applications; });
    }
    leaf.users.all[user].hasSubmitted = true;
    submission.queue = leaf.path();
    const std::string label = submission.masterLabel.value_or(leaf.settings->defaultLabel.value_or(""));
    const ApplicationId applicationId = submission.id;
    const ApplicationSlot slot = cluster.applications.add({.queue = *id,
                                                           .user = user,
                                                           .masterPartition = cluster.internPartition(label),
                                                           .submission = std::move(submission)});
    cluster[slot].slot = slot;
    cluster.applicationIsIdle.resize(std::max(cluster.applicationIsIdle.size(), indexOf(slot) + 1));
    cluster.applicationById.add(applicationId, slot);
    return slot;
}

void dismissApplication(Cluster& cluster, ApplicationSlot slot)
{
    Application& application = cluster[slot];
    stopDemanding(cluster, application);
    cluster.upFrom(*cluster[application.queue].parent, [](Queue& queue) { --queue.applications; });
    stopIfDrained(cluster, application.queue);
    cluster.applicationById.erase(application.id());
    application = {};
    cluster.applications.remove(slot);
}

OrRefusal<PartitionId> validateAsk(const Cluster& cluster, const Application& application, const command::Ask& ask)
{
    const Label& own = application.submission.label;
    const auto queue = cluster[application.queue].present ? std::optional(application.queue) : std::nullopt;
    return validateRequest(cluster, queue, ask.size,
                           withEnforcedPartitions(cluster, ask.partition ? ask.partition : own, own));
}

} // namespace yarnscope::scheduler
