#include "core/wording/findings/findings.h"

#include "core/wording/names.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"
#include "core/wording/waits/obstacles.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class FindingWords {
    Q_DECLARE_TR_FUNCTIONS(FindingWords)

public:
    explicit FindingWords(Millis now) : m_now(now) {}

    QStringList operator()(const finding::NoUsableNodes& none) const
    {
        QStringList sentences{tr("The cluster has no usable nodes.")};
        if (none.waiting > 0) {
            sentences << tr("%Ln application(s) cannot start.", nullptr, static_cast<int>(none.waiting));
        }
        if (!none.unusable.empty()) {
            sentences << ofNode(none.unusable.front());
        }
        return sentences;
    }

    QStringList operator()(const finding::UnusableNodes& some) const
    {
        const auto count = std::ssize(some.unusable);
        return {tr("%Ln node(s) of %1 cannot be used.", nullptr, static_cast<int>(count))
                    .arg(formatCount(count + some.usable)),
                ofNode(some.unusable.front())};
    }

    QStringList operator()(const finding::PreemptionLoop& loop) const
    {
        return {tr("Preemption returns the space to its victim: %1 lost %Ln container(s) in %2, and got the place of "
                   "%3 back.",
                   nullptr, static_cast<int>(loop.killed))
                    .arg(nameOf(loop.victim), ageOf(loop.since), formatCount(loop.returned))};
    }

    QStringList operator()(const finding::RunawayRequest& runaway) const
    {
        const std::int64_t asked = runaway.asker.amount.memoryMiB();
        QStringList sentences{tr("%1 asks for %2 containers, %3 in all.")
                                  .arg(nameOf(runaway.asker), formatCount(runaway.containers), formatMemory(asked))};
        if (const std::int64_t capacity = runaway.capacity.memoryMiB(); capacity > 0 && asked / capacity > 1) {
            sentences << tr("That is %1 times the cluster.").arg(formatCount(asked / capacity));
        }
        return sentences;
    }

    QStringList operator()(const finding::StarvedQueue& starved) const
    {
        const QString queue = inOneLine(starved.queue);
        return {starved.partition.empty()
                    ? tr("%1 has been below its guarantee for %2.").arg(queue, ageOf(starved.since))
                    : tr("%1 has been below its guarantee in the partition “%2” for %3.")
                          .arg(queue, inOneLine(starved.partition), ageOf(starved.since)),
                tr("It holds %1 of %2, and asks for %3 more.")
                    .arg(formatMemory(starved.used.memoryMiB()), formatMemory(starved.guaranteed.memoryMiB()),
                         formatMemory(starved.pending.memoryMiB()))};
    }

    QStringList operator()(const finding::HeldByLimit& held) const
    {
        const int count = static_cast<int>(held.applications.size());
        QStringList sentences{ofLimit(held.oldest, count)};
        if (const auto since = held.oldest.masterAwaitedSince; since && m_now - *since >= std::chrono::seconds(1)) {
            sentences << (count > 1 ? tr("The oldest has waited %1.").arg(ageOf(*since))
                                    : tr("%1 has waited %2.").arg(nameOf(held.oldest), ageOf(*since)));
        }
        return sentences;
    }

private:
    static QString ofLimit(const Wait& wait, int count)
    {
        const QString queue = inOneLine(wait.binding().queue);
        const QString user = inOneLine(wait.user);
        switch (wait.binding().reason) {
        case WaitReason::ParallelLimit:
            return tr("%Ln application(s) wait(s) on the max-parallel-apps of %1.", nullptr, count)
                .arg(wait.binding().detail == WaitDetail::OfUser ? user : queue);
        case WaitReason::MasterLimit:
            return tr("%Ln application(s) wait(s) on the master limit of %1.", nullptr, count).arg(queue);
        case WaitReason::UserMasterLimit:
            return tr("%Ln application(s) of %1 wait(s) on the user's master limit in %2.", nullptr, count)
                .arg(user, queue);
        case WaitReason::UserLimit:
            return tr("%Ln application(s) of %1 wait(s) on the user limit in %2.", nullptr, count).arg(user, queue);
        case WaitReason::QueueMaximum:
            return tr("%Ln application(s) wait(s) on the maximum of %1.", nullptr, count).arg(queue);
        case WaitReason::NextActivation:
            return tr("%Ln application(s) in %1 wait(s) on a master limit that has risen since.", nullptr, count)
                .arg(queue);
        case WaitReason::Partition:
            return tr("%Ln application(s) in %1 ask(s) for a partition that cannot serve the queue.", nullptr, count)
                .arg(queue);
        default:
            return tr("%Ln application(s) ask(s) for containers that no node can ever hold.", nullptr, count);
        }
    }

    static QString ofNode(const NodeRecord& node)
    {
        const QString name = inOneLine(node.name);
        if (!node.healthReport.empty()) {
            return tr("%1 reports: %2").arg(name, inOneLine(node.healthReport).simplified());
        }
        if (node.health == NodeHealth::Unhealthy || !node.removed) {
            return tr("%1 is unhealthy.").arg(name);
        }
        return tr("%1 was lost at %2.").arg(name, formatClock(*node.removed));
    }

    [[nodiscard]] QString ageOf(Millis since) const
    {
        return formatDuration(std::chrono::floor<std::chrono::seconds>(m_now - since));
    }

    Millis m_now;
};

} // namespace

QString describeFinding(const RunFinding& finding, Millis now)
{
    return joinSentences(std::visit(FindingWords(now), finding.what));
}

} // namespace yarnscope
