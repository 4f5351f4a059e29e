#include "core/formats/trace/swim_trace.h"

#include "core/formats/input_fault.h"
#include "core/formats/scenario/quantities.h"
#include "core/formats/text_scan.h"
#include "core/model/text.h"

#include <cmath>

namespace yarnscope {
namespace {

constexpr std::size_t swimColumns = 6;
/// A title and column names may stand above the jobs.
constexpr int mostSwimHeadings = 5;
constexpr double bytesPerMiB = 1024 * 1024;

/// SWIM writes tabs; spreadsheets and editors turn them into the others. Empty cells at the end are dropped.
std::vector<std::string_view> swimCells(std::string_view line)
{
    constexpr std::string_view separators = "\t;,|";
    const auto* const separator =
        std::ranges::find_if(separators, [line](char each) { return line.find(each) != std::string_view::npos; });
    const bool spaced = separator == separators.end();
    std::vector<std::string_view> cells;
    while (!line.empty() && cells.size() < swimColumns) {
        line = spaced ? trimmed(line) : line;
        const std::size_t end = std::min(line.find(spaced ? ' ' : *separator), line.size());
        std::string_view cell = trimmed(line.substr(0, end));
        if (cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"')) {
            cell = cell.substr(1, cell.size() - 2);
        }
        cells.push_back(cell);
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

/// Spreadsheets write 49 as 49.0 or 4.9E+01. But 49.000 may mean 49 thousand.
std::optional<double> swimNumber(std::string_view cell)
{
    const auto value = parseAmount(cell, {});
    return value && *value == std::floor(*value) && !cell.ends_with(".000") ? std::optional(*value) : std::nullopt;
}

std::size_t countSwimNumbers(const std::vector<std::string_view>& cells)
{
    return cells.empty() ? 0 : std::count_if(cells.begin() + 1, cells.end(), swimNumber);
}

Stage swimStage(double tasks, double mebibytes, const TraceModel& model, const Origin& origin)
{
    const double mean = static_cast<double>(model.taskOverhead.count()) +
                        (1000 * mebibytes / tasks / static_cast<double>(model.throughputMiB));
    if (tasks > static_cast<double>(mostTasks) || mean > static_cast<double>(longestTime.count())) {
        refuseInput(
            origin,
            phrase("Trace", "This job would have more than %L1 tasks, or one of more than ten years.").arg(mostTasks));
    }
    return {.tasks = Distribution::fixed(tasks),
            .duration = Distribution::uniform(mean * (1 - model.spread), mean * (1 + model.spread))};
}

ApplicationSpec swimJob(const std::vector<std::string_view>& cells, const TraceModel& model, const Origin& origin)
{
    if (cells.size() < swimColumns) {
        refuseInput(origin,
                    phrase("Trace", "A SWIM job has 6 columns (name, submission second, gap, and input, shuffle "
                                    "and output bytes), but this line has %1.")
                        .arg(cells.size()));
    }
    std::array<double, swimColumns> numbers{};
    for (std::size_t column = 1; column < swimColumns; ++column) {
        const auto number = swimNumber(cells[column]);
        if (!number) {
            refuseInput(origin, phrase("Trace", "Column %1 must be a whole number of 0 or more, not “%2”.")
                                    .arg(column + 1)
                                    .arg(std::string(cells[column])));
        }
        numbers[column] = *number;
    }
    const double input = numbers[3] / bytesPerMiB;
    const double shuffle = numbers[4] / bytesPerMiB;
    const double output = numbers[5] / bytesPerMiB;

    ApplicationSpec job{.name = cells[0].empty() ? "line-" + std::to_string(origin.line) : std::string(cells[0]),
                        .user = "",
                        .queue = "",
                        .submitAt = orRefuse(parseDuration(std::string(cells[1]) + 's', origin)),
                        .master = {.size = model.master, .whenWarned = model.whenWarned}};
    const bool hasReduces = shuffle > 0 || output > static_cast<double>(model.reduceInputMiB);
    // The priorities are MapReduce's.
    const double mapCount = std::max(1.0, std::ceil(input / static_cast<double>(model.mapInputMiB)));
    Stage& maps = job.stages.emplace_back(swimStage(mapCount, hasReduces ? input : input + output, model, origin));
    maps.size = model.map;
    maps.priority = 20;
    maps.preference = {.share = model.replicas > 0 ? 1.0 : 0.0, .replicas = model.replicas};
    if (hasReduces) {
        const double reduceCount = std::ceil((shuffle + output) / static_cast<double>(model.reduceInputMiB));
        Stage& reduces = job.stages.emplace_back(swimStage(reduceCount, shuffle + output, model, origin));
        reduces.size = model.reduce;
        reduces.priority = 10;
    }
    return job;
}

Notice describeSwimModel(const TraceModel& model, const std::string& file)
{
    return {{file},
            phrase("Trace",
                   "SWIM gives only bytes, so each job gets one map of %L1 MiB per %L2 MiB of input and one reduce "
                   "of %L3 MiB per %L4 MiB of shuffle and output. A task takes %L5 s, and a second more for every "
                   "%L6 MiB. The settings yarnscope.trace.* change this.")
                .arg(model.map.memoryMiB())
                .arg(model.mapInputMiB)
                .arg(model.reduce.memoryMiB())
                .arg(model.reduceInputMiB)
                .arg(static_cast<double>(model.taskOverhead.count()) / 1000)
                .arg(model.throughputMiB)};
}

} // namespace

bool looksLikeSwim(std::string_view text)
{
    for (int lines = 0; lines <= mostSwimHeadings && !text.empty();) {
        const auto cells = swimCells(takeLine(text));
        if (countSwimNumbers(cells) == swimColumns - 1) {
            return true;
        }
        lines += cells.empty() || cells[0].starts_with('#') ? 0 : 1;
    }
    return false;
}

Result<Trace> readSwim(std::string_view text, const std::string& file, const TraceModel& model)
{
    return catchingFaults([&] {
        Trace trace{.notes = {describeSwimModel(model, file)}};
        int headings = 0;
        for (Origin origin{file, 1}; !text.empty(); ++origin.line) {
            const auto cells = swimCells(takeLine(text));
            if (cells.empty() || cells[0].starts_with('#')) {
                continue;
            }
            if (trace.applications.empty() && countSwimNumbers(cells) == 0 && ++headings <= mostSwimHeadings) {
                trace.notes.push_back({origin, phrase("Trace", "This line was skipped as a heading.")});
                continue;
            }
            if (cells[0] == "Total" || cells[0] == "TOTAL" || cells[0] == "total") {
                trace.notes.push_back({origin, phrase("Trace", "This line was skipped as a spreadsheet's total.")});
                continue;
            }
            trace.applications.push_back(swimJob(cells, model, origin));
        }
        if (trace.applications.empty()) {
            refuseInput({file}, phrase("Trace", "This trace has no jobs."));
        }
        return trace;
    });
}

} // namespace yarnscope
