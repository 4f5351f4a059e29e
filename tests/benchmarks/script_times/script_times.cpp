// Times the engine on a script of `hadoop-replay bench-script`, as `hadoop-replay bench` times Hadoop: the script is
// parsed beforehand, and only what follows its note is measured. It prints one JSON object.

#include "core/engine/engine.h"
#include "core/formats/script/script_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <span>

namespace yarnscope {
namespace {

struct Counter : EventSink {
    void accept(Millis /*at*/, const Event& event) override
    {
        allocated += std::holds_alternative<event::Allocated>(event) ? 1 : 0;
        warned += std::holds_alternative<event::Warned>(event) ? 1 : 0;
    }

    std::int64_t allocated = 0;
    std::int64_t warned = 0;
};

struct Workload {
    std::vector<Command> setUp;
    std::vector<Command> measured;
};

Result<Workload> readWorkload(const std::string& path)
{
    Result<LineReader> lines = LineReader::open(path);
    if (!lines) {
        return failure(lines.error());
    }
    ScriptReader reader(std::move(*lines));
    const std::optional types = ResourceTypes{};
    Workload workload;
    std::vector<Command>* part = &workload.setUp;
    while (true) {
        Result<ScriptLine> line = reader.next(types);
        if (!line) {
            return failure(line.error());
        }
        if (auto* command = std::get_if<Command>(&*line)) {
            part->push_back(std::move(*command));
        } else if (std::holds_alternative<ScriptNote>(*line)) {
            part = &workload.measured;
        } else if (std::holds_alternative<ScriptEnd>(*line)) {
            return workload;
        }
    }
}

/// Of processor time.
double secondsOf(Engine& engine, std::span<const Command> commands, Counter& counter)
{
    const std::clock_t start = std::clock();
    for (const Command& command : commands) {
        engine.apply(command, counter);
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const Workload& workload)
{
    constexpr int runs = 5;
    const bool timesRounds = std::holds_alternative<command::Preempt>(workload.measured.front());
    std::vector<double> seconds;
    Counter counter;
    for (int run = 0; run < runs; ++run) {
        Engine engine;
        secondsOf(engine, workload.setUp, counter);
        counter = {};
        const std::size_t stride = timesRounds ? 1 : workload.measured.size();
        for (std::size_t first = 0; first < workload.measured.size(); first += stride) {
            seconds.push_back(secondsOf(engine, std::span(workload.measured).subspan(first, stride), counter));
        }
    }
    std::ranges::sort(seconds);
    fmt::print(R"({{"allocated":{},"warned":{},"median_seconds":{},"least_seconds":{}}})"
               "\n",
               counter.allocated, counter.warned, seconds[seconds.size() / 2], seconds.front());
}

} // namespace
} // namespace yarnscope

int main(int count, char** arguments)
{
    if (count != 2) {
        std::fputs("usage: script_times SCRIPT\n", stderr);
        return 2;
    }
    const auto workload = yarnscope::readWorkload(arguments[1]);
    if (!workload || workload->measured.empty()) {
        std::fputs(workload ? "Nothing follows a note.\n" : (workload.error().text.english() + '\n').c_str(), stderr);
        return 2;
    }
    yarnscope::measure(*workload);
}
