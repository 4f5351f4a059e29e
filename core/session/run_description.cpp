#include "core/session/run_description.h"

#include "core/analysis/configuration_check.h"

namespace yarnscope {

namespace {

constexpr std::array<std::pair<std::string_view, std::string InputRequest::*>, 6> singleArguments{{
    {"example", &InputRequest::example},
    {"nodes", &InputRequest::nodes},
    {"seed", &InputRequest::seed},
    {"until", &InputRequest::until},
    {"hadoop", &InputRequest::hadoop},
    {"timezone", &InputRequest::timezone},
}};

constexpr std::array<std::pair<std::string_view, std::vector<std::string> InputRequest::*>, 2> repeatedArguments{{
    {"file", &InputRequest::files},
    {"set", &InputRequest::settings},
}};

} // namespace

std::vector<std::pair<std::string, std::string>> argumentsOf(const InputRequest& request)
{
    std::vector<std::pair<std::string, std::string>> arguments;
    for (const auto& [option, member] : repeatedArguments) {
        for (const std::string& value : request.*member) {
            arguments.emplace_back(option, value);
        }
    }
    for (const auto& [option, member] : singleArguments) {
        if (!(request.*member).empty()) {
            arguments.emplace_back(option, request.*member);
        }
    }
    return arguments;
}

Recorder::Options recorderOptions(const InputRequest& request, const LoadedInputs& inputs)
{
    const Scenario& scenario = *inputs.scenario;
    Recorder::Options options{.info = {.title = scenario.title,
                                       .description = scenario.description,
                                       .seed = scenario.seed,
                                       .hadoopVersion = std::string(toString(scenario.rules.version))}};
    options.info.arguments = argumentsOf(request);
    options.sources = inputs.sources;
    return options;
}

std::vector<Notice> notesOf(const LoadedInputs& inputs)
{
    std::vector<Notice> notes = inputs.notes;
    for (const Finding& finding : findSlips(inputs.scenario->properties)) {
        // It would otherwise be called not modelled.
        std::erase_if(notes, [&](const Notice& note) { return note.text.arguments == std::vector{finding.key}; });
        notes.push_back(finding.notice);
    }
    return notes;
}

InputRequest requestOf(const RecordingInfo& info)
{
    InputRequest request;
    for (const auto& [given, value] : info.arguments) {
        for (const auto& [option, member] : repeatedArguments) {
            if (given == option) {
                (request.*member).push_back(value);
            }
        }
        for (const auto& [option, member] : singleArguments) {
            if (given == option) {
                request.*member = value;
            }
        }
    }
    return request;
}

} // namespace yarnscope
