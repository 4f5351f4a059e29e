#include "core/formats/inputs/input_kind.h"

#include "core/formats/configuration/configuration.h"
#include "core/formats/log/log_parser.h"
#include "core/formats/rest/saved_replies.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/text_scan.h"
#include "core/formats/trace/swim_trace.h"
#include "core/formats/trace/trace_file.h"
#include "core/model/text.h"

namespace yarnscope {
namespace {

bool hasJsonKey(std::string_view text, std::string_view key)
{
    return text.find('"' + std::string(key) + '"') != std::string_view::npos;
}

std::optional<InputKind> recogniseJson(std::string_view start)
{
    const auto has = [start](std::string_view key) { return hasJsonKey(start, key); };
    if (looksLikeJsonTrace(start)) {
        return InputKind::Trace;
    }
    if (looksLikeReply(start)) {
        return InputKind::Reply;
    }
    if (has("version") && (has("stages") || has("traces") || (has("nodes") && has("vcores")))) {
        return InputKind::Scenario;
    }
    return std::nullopt;
}

std::optional<Phrase> describeForeignInput(std::string_view start)
{
    if (containsPattern(start, R"(\A\{[^\n]*"op"\s*:)")) {
        return phrase("Inputs", "This is a scheduler script. Run it with “yarnscope replay”.");
    }
    if (containsPattern(start, R"(\A\d+ \d+\n(\d+ )+\d+:\d)")) {
        return phrase("Inputs", "This is a coflow trace of traffic between racks. It has no containers to simulate.");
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
    if (looksLikeReply(start)) {
        return InputKind::Reply;
    }
    if (looksLikeConfiguration(start)) {
        return InputKind::Configuration;
    }
    const std::string name = asciiLowercase(file);
    const LogTally log = surveyLog(start);
    const bool isLog = log.firstLocalTime && log.records * 50 > log.lines;
    if (log.recordsUsed > 0 || (isLog && log.namesResourceManager) ||
        (isLog && name.find("resourcemanager", name.find_last_of("/\\") + 1) != std::string::npos)) {
        return InputKind::Log;
    }
    if (looksLikeSwim(start) || (!isLog && looksLikeJsonTrace(start)) ||
        (name.ends_with(".tsv") && containsPattern(start, R"(^[^\t\n]*\t\d+\t)"))) {
        return InputKind::Trace;
    }
    if (name.ends_with(".yaml") || name.ends_with(".yml")) {
        return InputKind::Scenario;
    }
    if (isLog) {
        return failure({file}, phrase("Inputs", "This is a log, but not a ResourceManager's."));
    }
    return failure({file},
                   phrase("Inputs", "This is not a scenario, a Hadoop configuration, a trace, a ResourceManager's "
                                    "log or a saved reply."));
}

} // namespace yarnscope
