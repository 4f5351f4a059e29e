#include "core/analysis/whatif/history.h"

#include "core/analysis/rewind.h"
#include "core/recording/second_lives.h"

namespace yarnscope {
namespace {

void keepFullest(const std::vector<OutstandingRequest>& requests, std::vector<OutstandingRequest>& fullest)
{
    for (const OutstandingRequest& request : requests) {
        const auto known = std::ranges::find(fullest, request.size, &OutstandingRequest::size);
        if (known == fullest.end()) {
            fullest.push_back(request);
        } else if (request.count > known->count) {
            *known = request;
        }
    }
}

/// A count is a poll and a master's call old, so it may still include these.
std::int64_t freshContainersOf(const ApplicationHistory& history, Millis time)
{
    constexpr std::chrono::seconds staleness{4};
    const auto after = [&](Millis moment) {
        return std::ranges::upper_bound(history.tasks, moment, {},
                                        [](const ContainerRecord& task) { return *task.allocated; });
    };
    return after(time) - after(time - staleness);
}

void sampleApplication(const ClusterState& state, Millis time, const ApplicationRecord& application,
                       ApplicationHistory& history)
{
    if (application.liveContainers == 0) {
        return;
    }
    if (application.allocatedContainers == 1) {
        const bool nearlyFull = state.queues.front().used.memoryMiB() * 10 > state.capacity.memoryMiB() * 9;
        history.startedInCrowd |= nearlyFull || state.queues[indexOf(*application.queue)].used != application.used;
    }
    if (!application.demandInferred && application.pending.containers > 0) {
        const std::int64_t open = application.pending.containers - freshContainersOf(history, time);
        history.mostWanted =
            std::max(history.mostWanted, application.liveContainers - 1 + std::max<std::int64_t>(open, 0));
        history.askedAt.push_back(time);
        if (application.requests) {
            keepFullest(*application.requests, history.fullestRequests);
        }
    }
}

Result<> sampleRequests(Rewind& rewind, Millis from, std::map<ApplicationId, ApplicationHistory>& histories)
{
    constexpr std::int64_t mostSamples = 5000;
    const Millis end = rewind.reader().recorded().end;
    const Millis step = std::max<Millis>((end - from) / mostSamples, std::chrono::seconds(1));
    for (Millis time = from; time <= end; time += step) {
        const double done = static_cast<double>((time - from).count()) / static_cast<double>((end - from).count() + 1);
        if (auto allowed = rewind.reportProgress(done); !allowed) {
            return allowed;
        }
        const ClusterState& state = rewind.reader().stateAt(time);
        for (const auto& [id, application] : state.applications) {
            if (const auto history = histories.find(id); history != histories.end()) {
                sampleApplication(state, time, application, history->second);
            }
        }
    }
    return {};
}

} // namespace

Result<std::vector<ApplicationHistory>> readHistories(Rewind& rewind, Millis time)
{
    const Reader& reader = rewind.reader();
    std::map<ApplicationId, ApplicationHistory> histories;
    for (const Reader::Application& application : reader.applications()) {
        if (application->queue && application->ended.value_or(Millis::max()) > time) {
            histories[application->id].record = *application;
        }
    }
    forEachContainerOnce(reader, [&](const ContainerRecord& container) {
        if (const auto history = histories.find(container.id.application); history != histories.end()) {
            (container.master ? history->second.masters : history->second.tasks).push_back(container);
        }
    });
    return sampleRequests(rewind, time, histories).map([&] {
        std::vector<ApplicationHistory> ordered;
        ordered.reserve(histories.size());
        for (auto& [id, history] : histories) {
            ordered.push_back(std::move(history));
        }
        std::ranges::stable_sort(ordered, {}, [](const ApplicationHistory& each) { return each.record.submitted; });
        return ordered;
    });
}

} // namespace yarnscope
