#include "core/formats/inputs/input_kind.h"

#include "core/formats/configuration/configuration.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/trace/swim_trace.h"
#include "core/model/text.h"

#include <QRegularExpression>

namespace yarnscope {
namespace {

bool hasJsonKey(std::string_view text, std::string_view key)
{
    return text.find('"' + std::string(key) + '"') != std::string_view::npos;
}

bool matchesPattern(std::string_view text, const char* pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern)).match(QString::fromUtf8(QByteArrayView(text))).hasMatch();
}

std::optional<InputKind> recogniseJson(std::string_view start)
{
    const auto has = [start](std::string_view key) { return hasJsonKey(start, key); };
    if (has("job.tasks") || has("job.start.ms") || has("num.nodes") ||
        (has("rack") && matchesPattern(start, R"("nodes"\s*:\s*\[\s*(\]|\{[^}]*"node"))"))) {
        return InputKind::Sls;
    }
    if (has("version") && (has("stages") || has("traces") || (has("nodes") && has("vcores")))) {
        return InputKind::Scenario;
    }
    return std::nullopt;
}

std::optional<Phrase> describeForeignInput(std::string_view start)
{
    const auto has = [start](std::string_view key) { return hasJsonKey(start, key); };
    if (has("jobID") && (has("mapTasks") || has("submitTime"))) {
        return phrase("Inputs", "This is a Rumen trace. Only SWIM and SLS traces can be simulated; Hadoop's "
                                "rumen2sls.sh converts it.");
    }
    if (has("<root>") && has("children")) {
        return phrase("Inputs",
                      "This is a Rumen topology. Give nodes with --nodes, in a scenario or in an SLS node file.");
    }
    if (has("workloads") && has("job_classes")) {
        return phrase("Inputs", "This is a SYNTH workload description. Only SWIM and SLS traces can be simulated; a "
                                "scenario's generators do the same job.");
    }
    if (has("amResourceRequest")) {
        return phrase("Inputs", "This is a DynoYARN workload. Only SWIM and SLS traces can be simulated.");
    }
    if (matchesPattern(start, R"(\A\{[^\n]*"op"\s*:)")) {
        return phrase("Inputs", "This is a scheduler script. Run it with “yarnscope replay”.");
    }
    if (matchesPattern(start, R"(\A\d+ \d+\n(\d+ )+\d+:\d)")) {
        return phrase("Inputs", "This is a coflow trace of traffic between racks. It has no containers to simulate.");
    }
    if (matchesPattern(start, R"((?m)^.{0,80}\d\d:\d\d:\d\d.{0,80}\b(INFO|WARN|DEBUG|ERROR)\b)")) {
        return phrase("Inputs",
                      "This is a log. Only scenarios, configurations, and SWIM and SLS traces can be simulated.");
    }
    return std::nullopt;
}

} // namespace

Result<InputKind> recogniseInput(std::string_view text, const std::string& file)
{
    constexpr std::size_t enough = std::size_t{64} << 10U;
    const std::string_view start = trimmed(text).substr(0, enough);
    if (start.empty()) {
        return failure({file}, phrase("Inputs", "The file is empty."));
    }
    if (start.starts_with('{') || start.starts_with('[')) {
        if (const auto kind = recogniseJson(start)) {
            return *kind;
        }
    } else if (!start.starts_with('<') && looksLikeScenario(start)) {
        return InputKind::Scenario;
    }
    if (auto cause = start.starts_with('<') ? std::nullopt : describeForeignInput(start)) {
        return failure({file}, std::move(*cause));
    }
    if (looksLikeConfiguration(start)) {
        return InputKind::Configuration;
    }
    const std::string name = asciiLowercase(file);
    if (looksLikeSwim(start) || name.ends_with(".tsv")) {
        return InputKind::Swim;
    }
    if (name.ends_with(".yaml") || name.ends_with(".yml")) {
        return InputKind::Scenario;
    }
    return failure({file}, phrase("Inputs", "This is not a scenario, a Hadoop configuration, or a SWIM or SLS trace."));
}

} // namespace yarnscope
