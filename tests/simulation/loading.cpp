#include "tests/simulation/loading.h"

#include <QtGlobal>

#include <cstdlib>

namespace yarnscope::testing {

Result<LoadedInputs> loadTexts(const std::vector<SourceText>& texts, InputRequest request)
{
    if (request.files.empty()) {
        std::ranges::transform(texts, std::back_inserter(request.files), &SourceText::name);
    }
    return loadInputs(request, texts);
}

std::shared_ptr<const Scenario> scenarioFrom(const std::string& lines, InputRequest request)
{
    const auto loaded = loadTexts({{"test.yaml", "version: 1\n" + lines}}, std::move(request));
    if (!loaded) {
        qCritical("%s\n%s", errorOf(loaded).c_str(), lines.c_str());
        std::_Exit(EXIT_FAILURE);
    }
    return loaded->scenario;
}

std::string messageOf(const Notice& notice)
{
    return notice.origin.file + ':' + std::to_string(notice.origin.line) + ": " + notice.text.english();
}

std::string errorOf(const Result<LoadedInputs>& loaded)
{
    return loaded ? "no error" : messageOf(loaded.error());
}

std::string messagesOf(const std::vector<Notice>& notices)
{
    std::string text;
    for (const Notice& notice : notices) {
        text += messageOf(notice) + '\n';
    }
    return text;
}

} // namespace yarnscope::testing
