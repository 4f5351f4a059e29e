#include "core/formats/input_fault.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/trace/json_traces.h"

namespace yarnscope {
namespace {

Resource dynoYarnSize(const JsonRecord& resource)
{
    const auto memory = resource.number("memoryMB", 1, mostMemoryMiB);
    if (!memory) {
        refuseInput(resource.origin(), phrase("Trace", "A size needs “memoryMB”."));
    }
    return Resource::of(*memory, resource.number("vcores", 0, mostUnits).value_or(1));
}

Stage dynoYarnStage(const JsonRecord& request, TraceBuilder& trace)
{
    Stage stage{.size = dynoYarnSize(request.record("resource")),
                .priority = static_cast<std::int32_t>(request.number("priority", 0, mostUnits).value_or(0))};
    const std::vector<double> runtimes = request.amounts("runtimes");
    const std::int64_t count = request.number("numInstances", 0, mostTasks).value_or(std::ssize(runtimes));
    stage.tasks = Distribution::fixed(static_cast<double>(count));
    if (const std::int64_t average = request.number("averageRuntime", 0, longestTime.count()).value_or(0);
        average > 0) {
        stage.duration = Distribution::fixed(static_cast<double>(average));
        return stage;
    }
    if (count > 0 && (runtimes.empty() || std::ranges::max(runtimes) > static_cast<double>(longestTime.count()))) {
        refuseInput(request.originOf("runtimes"),
                    phrase("Trace", "A request needs “runtimes” or “averageRuntime”, of at most ten years."));
    }
    if (count != std::ssize(runtimes)) {
        trace.noteOnce(request.origin(), phrase("Trace", "Where “numInstances” and the number of “runtimes” differ, "
                                                         "“numInstances” counts, and the times are taken in turn."));
    }
    trace.countEntries(count, request.origin());
    for (std::size_t task = 0; std::cmp_less(task, count); ++task) {
        stage.listed.push_back({Millis(static_cast<std::int64_t>(runtimes[task % runtimes.size()])), {}});
    }
    return stage;
}

} // namespace

void readDynoYarnApplication(const JsonRecord& record, TraceBuilder& trace)
{
    const auto submitted = record.number("submitTime", 0, latestTraceTime);
    if (!submitted) {
        refuseInput(record.origin(), phrase("Trace", "A DynoYARN application needs “submitTime”."));
    }
    trace.countEntries(1, record.origin());
    ApplicationSpec job{
        .name = record.text("appId").value_or("job_" + std::to_string(trace.jobCount() + 1)),
        .user = record.text("user").value_or(""),
        .queue = record.text("queue").value_or(""),
        .submitAt = Millis(*submitted),
        .master = {.size = dynoYarnSize(record.record("amResourceRequest")), .whenWarned = trace.model().whenWarned}};
    // DynoYARN's master asks for one group after the other has finished.
    for (const JsonRecord& request : record.records("resourceRequestSpecs")) {
        job.stages.push_back(dynoYarnStage(request, trace));
    }
    trace.addJob(std::move(job));
}

} // namespace yarnscope
