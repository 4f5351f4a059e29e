#include "core/analysis/waits/wait_answer.h"

#include "core/analysis/vantage.h"
#include "core/scheduler/cluster.h"

namespace yarnscope {

WaitAnswer WaitAnswerer::answer(Wait wait, Fixes fixes)
{
    const scheduler::Cluster& cluster = m_vantage.engine().cluster();
    WaitAnswer answer{.wait = std::move(wait)};
    const Obstacle& binding = answer.wait.binding();
    const bool sharesFullQueue =
        binding.reason == WaitReason::QueueMaximum && cluster.settings->preemption.insideQueues;
    if (binding.isLackOfRoom() || sharesFullQueue) {
        if (!m_round) {
            m_round = std::make_shared<const RoundTrace>(m_vantage.engine().planRound());
        }
        const QueueId leaf = cluster[*cluster.find(answer.wait.application)].queue;
        const auto [known, isNew] = m_outlooks.try_emplace(leaf);
        if (isNew) {
            known->second = outlookFor(*m_round, leaf);
            // After the decisive ones comes one for every other queue, and a large cluster has hundreds.
            constexpr std::size_t mostReasonsKept = 5;
            known->second.reasons.resize(std::min(known->second.reasons.size(), mostReasonsKept));
        }
        answer.preemption = {m_round, known->second};
    }
    if (fixes == Fixes::Try) {
        answer.trials = findFixes(m_vantage, answer.wait);
    }
    return answer;
}

} // namespace yarnscope
