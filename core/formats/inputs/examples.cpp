#include "core/formats/inputs/examples.h"

#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/scenario_file.h"
#include "core/formats/text_file.h"
#include "core/model/ensure.h"

#include <QDir>

namespace yarnscope {
namespace {

struct BundledFile {
    std::string name;
    std::string path;
};

std::vector<BundledFile> exampleFiles()
{
    std::vector<BundledFile> files;
    for (const QFileInfo& file : QDir(QStringLiteral(":/examples")).entryInfoList(QDir::Files, QDir::Name)) {
        files.push_back({file.completeBaseName().toStdString(), file.filePath().toStdString()});
    }
    std::ranges::stable_partition(files, [](const BundledFile& file) { return file.name == "reclaim"; });
    return files;
}

/// The number of a file gives only the order: 01-borrowing.yaml is lesson-borrowing.
std::vector<BundledFile> lessonFiles()
{
    std::vector<BundledFile> files;
    for (const QFileInfo& file : QDir(QStringLiteral(":/lessons")).entryInfoList(QDir::Files, QDir::Name)) {
        files.push_back(
            {"lesson-" + file.completeBaseName().section(u'-', 1).toStdString(), file.filePath().toStdString()});
    }
    return files;
}

std::vector<Example> headsOf(const std::vector<BundledFile>& files)
{
    std::vector<Example> examples;
    for (const BundledFile& bundled : files) {
        const auto file = readTextFile(bundled.path).and_then([&](const auto& text) {
            return ScenarioFile::open(text, bundled.name);
        });
        ENSURE(file.has_value());
        examples.push_back({bundled.name, file->head().title, file->head().description});
    }
    return examples;
}

} // namespace

std::vector<Example> bundledExamples()
{
    return headsOf(exampleFiles());
}

std::vector<Example> bundledLessons()
{
    return headsOf(lessonFiles());
}

Result<std::string> exampleText(const std::string& name)
{
    std::vector<BundledFile> files = exampleFiles();
    std::ranges::move(lessonFiles(), std::back_inserter(files));
    const auto found = std::ranges::find(files, name, &BundledFile::name);
    if (found == files.end()) {
        std::vector<std::string_view> known;
        std::ranges::transform(files, std::back_inserter(known), &BundledFile::name);
        return failure(
            {"--example"},
            phrase("Inputs", "There is no example “%1”. There are: %2.").arg(name).arg(commaSeparated(known)));
    }
    return readTextFile(found->path);
}

} // namespace yarnscope
