#include "core/session/run_description.h"

namespace yarnscope {

namespace {

constexpr std::array<std::pair<std::string_view, std::string InputRequest::*>, 5> singleArguments{{
    {"example", &InputRequest::example},
    {"nodes", &InputRequest::nodes},
    {"seed", &InputRequest::seed},
    {"until", &InputRequest::until},
    {"hadoop", &InputRequest::hadoop},
}};

constexpr std::array<std::pair<std::string_view, std::vector<std::string> InputRequest::*>, 2> repeatedArguments{{
    {"file", &InputRequest::files},
    {"set", &InputRequest::settings},
}};

} // namespace

Recorder::Options recorderOptions(const InputRequest& request, const LoadedInputs& inputs)
{
    const Scenario& scenario = *inputs.scenario;
    Recorder::Options options{.info = {.title = scenario.title,
                                       .description = scenario.description,
                                       .seed = scenario.seed,
                                       .hadoopVersion = std::string(toString(scenario.rules.version))}};
    for (const auto& [option, member] : repeatedArguments) {
        for (const std::string& value : request.*member) {
            options.info.arguments.emplace_back(option, value);
        }
    }
    for (const auto& [option, member] : singleArguments) {
        if (!(request.*member).empty()) {
            options.info.arguments.emplace_back(option, request.*member);
        }
    }
    for (const SourceText& source : inputs.sources) {
        options.sources.push_back({.name = source.name, .content = source.text});
    }
    return options;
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
