#include "core/analysis/waits/wait_answer.h"

#include "core/analysis/waits/trial.h"
#include "core/scheduler/cluster.h"

#include <atomic>
#include <future>
#include <span>
#include <thread>

namespace yarnscope {
namespace {

void addPreemptionHelp(const Vantage& vantage, std::span<WaitAnswer> answers)
{
    // After the decisive ones comes one for every other queue, and a large cluster has hundreds.
    constexpr std::size_t mostReasonsKept = 5;
    const scheduler::Cluster& cluster = vantage.engine().cluster();
    std::shared_ptr<const RoundTrace> round;
    std::map<QueueId, RoundOutlook> outlooks;
    for (WaitAnswer& answer : answers) {
        const Obstacle& binding = answer.wait.binding();
        const bool sharesFullQueue =
            binding.reason == WaitReason::QueueMaximum && cluster.settings->preemption.insideQueues;
        if (!binding.isLackOfRoom() && !sharesFullQueue) {
            continue;
        }
        if (!round) {
            round = std::make_shared<const RoundTrace>(vantage.engine().planRound());
        }
        const QueueId leaf = cluster[*cluster.find(answer.wait.application)].queue;
        const auto [known, isNew] = outlooks.try_emplace(leaf);
        if (isNew) {
            known->second = outlookFor(*round, leaf);
            known->second.reasons.resize(std::min(known->second.reasons.size(), mostReasonsKept));
        }
        answer.preemption = {round, known->second};
    }
}

} // namespace

std::vector<WaitAnswer> answerWaits(const Vantage& vantage, std::vector<Wait> waits, std::size_t withFixes)
{
    std::vector<WaitAnswer> answers;
    answers.reserve(waits.size());
    for (Wait& wait : waits) {
        answers.push_back({.wait = std::move(wait)});
    }
    withFixes = std::min(withFixes, answers.size());

    waiting::UnchangedRun unchanged(vantage);
    std::atomic<std::size_t> next = 0;
    const auto tryFixes = [&] {
        for (std::size_t index = next++; index < withFixes; index = next++) {
            answers[index].trials = findFixes(vantage, answers[index].wait, unchanged);
        }
    };
    // Each worker holds a few copies of the whole cluster.
    constexpr unsigned mostWorkers = 4;
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(withFixes, std::clamp(std::thread::hardware_concurrency(), 1U, mostWorkers)));
    std::ranges::generate(workers, [&] { return std::async(std::launch::async | std::launch::deferred, tryFixes); });
    addPreemptionHelp(vantage, answers);
    std::ranges::for_each(workers, &std::future<void>::get);
    return answers;
}

} // namespace yarnscope
