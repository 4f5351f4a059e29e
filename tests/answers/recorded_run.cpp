#include "tests/answers/recorded_run.h"

#include "core/session/headless_run.h"
#include "tests/answers/situation.h"
#include "tests/simulation/loading.h"

namespace yarnscope::testing {
namespace {

std::string recordInto(const ScratchFolder& folder, const std::string& lines)
{
    std::string path = folder.path("run.yarnscope");
    const InputRequest request{
        .files = {folder.write("run.yaml", QByteArray::fromStdString("version: 1\n" + withPrefixes(lines)))}};
    const auto run = loadInputs(request).and_then(
        [&](const LoadedInputs& inputs) { return runHeadless(request, inputs, {.recording = path}); });
    if (!run) {
        qFatal("%s", messageOf(run.error()).c_str());
    }
    return path;
}

} // namespace

RecordedRun::RecordedRun(const std::string& lines) : m_recording(recordInto(m_folder, lines)) {}

} // namespace yarnscope::testing
