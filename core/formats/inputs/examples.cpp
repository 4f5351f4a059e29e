#include "core/formats/inputs/examples.h"

#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/text_file.h"
#include "core/model/ensure.h"

#include <QDir>

namespace yarnscope {
namespace {

std::vector<std::string> exampleNames()
{
    std::vector<std::string> names;
    for (const QFileInfo& file : QDir(QStringLiteral(":/examples")).entryInfoList(QDir::Files, QDir::Name)) {
        names.push_back(file.completeBaseName().toStdString());
    }
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "reclaim"; });
    return names;
}

} // namespace

std::vector<Example> bundledExamples()
{
    std::vector<Example> examples;
    for (const std::string& name : exampleNames()) {
        const auto file = exampleText(name).and_then([&](const auto& text) { return ScenarioFile::open(text, name); });
        ENSURE(file.has_value());
        examples.push_back({name, file->head().title, file->head().description});
    }
    return examples;
}

Result<std::string> exampleText(const std::string& name)
{
    const std::vector<std::string> names = exampleNames();
    if (std::ranges::count(names, name) == 0) {
        const std::vector<std::string_view> known(names.begin(), names.end());
        return failure(
            {"--example"},
            phrase("Inputs", "There is no example “%1”. There are: %2.").arg(name).arg(commaSeparated(known)));
    }
    return readTextFile(":/examples/" + name + ".yaml");
}

} // namespace yarnscope
