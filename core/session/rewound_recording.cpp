#include "core/session/rewound_recording.h"

#include "core/formats/scenario/change_text.h"
#include "core/session/run_description.h"

namespace yarnscope {
namespace {

Result<RunScript> embeddedScript(const Reader& reader)
{
    return loadInputs(requestOf(reader.info()), reader.sources()).map([&](const LoadedInputs& inputs) {
        return RunScript{.scenario = inputs.scenario,
                         .readChange = [path = reader.path(), types = inputs.scenario->types](const std::string& text) {
                             return readChange(text, path, types);
                         }};
    });
}

} // namespace

RewoundRecording::RewoundRecording(const std::string& path, std::shared_ptr<Checkpoints> checkpoints)
    : reader(path), rewind(reader, [this] { return embeddedScript(reader); }, std::move(checkpoints))
{
}

} // namespace yarnscope
