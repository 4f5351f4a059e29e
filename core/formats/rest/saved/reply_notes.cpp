#include "core/formats/rest/saved/reply_notes.h"

#include "core/formats/rest/saved/reply_times.h"

#include <algorithm>

namespace yarnscope::reply {
namespace {

std::optional<Phrase> describeOneReply(const Reply& reply)
{
    if (reply.manager && !reply.manager->isActive()) {
        return phrase("Replies", "This reply is from a standby ResourceManager, which knows nothing of the cluster.");
    }
    if (reply.skipped > 0) {
        return phrase("Replies", "Entries that have no id of YARN's, and were skipped: %L1.").arg(reply.skipped);
    }
    if (reply.kind == Kind::Flows) {
        return phrase("Replies", "This is a summary of flows. It has no applications or containers; ask the Timeline "
                                 "server for the “apps” of a flow run, and for their YARN_CONTAINER entities.");
    }
    if (reply.kind == Kind::Timeline && reply.page.entities == 100) {
        return phrase("Replies",
                      "This list has exactly 100 entities, which is the Timeline server's default limit. Ask "
                      "with a higher “limit” for the rest.");
    }
    return std::nullopt;
}

void describeCounters(std::span<const SavedReply> replies, ImportReport& report)
{
    std::optional<Notice> latest;
    for (const SavedReply& saved : replies) {
        const auto root = std::ranges::find(saved.reply.beans, "root", &QueueBean::path);
        if (root != saved.reply.beans.end() && root->counts.offSwitch) {
            latest = {saved.reply.origin,
                      phrase("Replies", "Containers since the ResourceManager became active: %L1 node-local, %L2 "
                                        "rack-local and %L3 off-switch.")
                          .arg(root->counts.nodeLocal.value_or(0))
                          .arg(root->counts.rackLocal.value_or(0))
                          .arg(*root->counts.offSwitch)};
        }
    }
    if (latest) {
        report.found.push_back(std::move(*latest));
    }
}

void listMissingReplies(std::span<const SavedReply> replies, ImportReport& report)
{
    const auto any = [replies](const auto& test) {
        return std::ranges::any_of(replies,
                                   [&](const SavedReply& saved) { return static_cast<bool>(test(saved.reply)); });
    };
    const auto ask = [&](bool present, Phrase sentence) {
        if (!present) {
            report.toAskFor.push_back({.text = std::move(sentence)});
        }
    };
    const bool containers = any([](const Reply& reply) { return !reply.containers.empty(); });
    const bool applications = any([](const Reply& reply) { return !reply.applications.empty(); });
    if (!any([](const Reply& reply) { return !tellsOfThePast(reply); })) {
        ask(containers, phrase("MissingWork", "Containers are in the Timeline server's YARN_CONTAINER entities, and in "
                                              "Application History under each attempt."));
        ask(applications, phrase("MissingWork", "Queues, users and names are in the Timeline server's YARN_APPLICATION "
                                                "entities, and in /ws/v1/cluster/apps."));
        return;
    }
    ask(any([](const Reply& reply) { return reply.scheduler; }),
        phrase("MissingQueues", "The queues and their settings are in /ws/v1/cluster/scheduler."));
    ask(any([](const Reply& reply) { return reply.kind == Kind::Nodes; }),
        phrase("MissingNodes", "The nodes are in /ws/v1/cluster/nodes."));
    ask(any([](const Reply& reply) { return reply.kind == Kind::Applications; }),
        phrase("Replies", "The applications and what they ask for are in /ws/v1/cluster/apps."));
    ask(containers, phrase("MissingWork", "Running containers are in /ws/v1/cluster/apps/{application}/appattempts/"
                                          "{attempt}/containers, from Hadoop 2.9."));
}

} // namespace

void describeReplies(std::span<const SavedReply> replies, ImportReport& report)
{
    report.found.push_back(
        {.text = phrase("Replies", "Replies of a ResourceManager or a Timeline server: %L1.").arg(replies.size())});
    for (const SavedReply& saved : replies) {
        if (auto sentence = describeOneReply(saved.reply)) {
            report.found.push_back({saved.reply.origin, std::move(*sentence)});
        }
    }
    describeCounters(replies, report);
    listMissingReplies(replies, report);
}

} // namespace yarnscope::reply
