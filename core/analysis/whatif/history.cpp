#include "core/analysis/whatif/history.h"

#include "core/analysis/rewind.h"

namespace yarnscope {
namespace {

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
        for (const auto& [id, application] : rewind.reader().stateAt(time).applications) {
            const auto history = histories.find(id);
            if (history != histories.end() && !application.demandInferred && application.pending.containers > 0 &&
                application.liveContainers > 0) {
                std::int64_t& most = history->second.mostWanted;
                most = std::max(most, application.liveContainers - 1 + application.pending.containers);
                history->second.askedAt.push_back(time);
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
    reader.forEachAllocation([&](const ContainerRecord& container) {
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
