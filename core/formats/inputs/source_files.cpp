#include "core/formats/inputs/source_files.h"

#include "core/formats/inputs/examples.h"
#include "core/formats/inputs/input_files.h"
#include "core/formats/text_file.h"
#include "core/model/text.h"

#include <QDir>

namespace yarnscope {
template <class Read>
Result<const SourceText*> SourceFiles::fetch(const std::string& name, const Read& read)
{
    if (const auto known = std::ranges::find(m_fetched, name, &SourceText::name); known != m_fetched.end()) {
        return &*known;
    }
    if (m_embedded == nullptr) {
        return read().map([&](std::string text) -> const SourceText* {
            return &m_fetched.emplace_back(SourceText{name, std::move(text)});
        });
    }
    const auto found = std::ranges::find(*m_embedded, name, &SourceText::name);
    if (found == m_embedded->end()) {
        return failure({name}, phrase("Inputs", "The recording does not hold this file."));
    }
    return &m_fetched.emplace_back(*found);
}

Result<const SourceText*> SourceFiles::file(const std::string& path)
{
    return fetch(path, [&path] {
        auto text = readTextFile(path);
        if (!text && isDatabaseFile(path)) {
            text = failure({path}, phrase("Inputs", "This is a recording or another SQLite database, not an input to "
                                                    "simulate. Open a recording by itself."));
        }
        return text;
    });
}

Result<std::vector<std::string>> SourceFiles::filesAt(const std::string& path, std::vector<Notice>& notes)
{
    const std::string listName = "folder:" + path;
    const bool isList = m_embedded != nullptr ? std::ranges::count(*m_embedded, listName, &SourceText::name) > 0
                                              : isFolderOrArchive(path);
    if (!isList) {
        return std::vector{path};
    }
    const auto list = [&]() -> Result<std::string> {
        const Result<FoundInputs> found = findInputs({&path, 1});
        if (!found) {
            return failure(found.error());
        }
        notes.insert(notes.end(), found->ignored.begin(), found->ignored.end());
        std::string names;
        for (const InputFile& file : found->files) {
            if (file.kind == InputKind::Log || file.kind == InputKind::Reply) {
                notes.push_back({{file.name}, notForSimulation()});
            } else {
                names += file.name + '\n';
            }
        }
        return names.empty() ? Result<std::string>(failure(notes.back())) : names;
    };
    return fetch(listName, list).map([](const SourceText* names) { return splitList(names->text, '\n'); });
}

Result<const SourceText*> SourceFiles::example(const std::string& name)
{
    return fetch("example:" + name, [&name] { return exampleText(name); });
}

std::vector<SourceText> SourceFiles::takeAll() &&
{
    return {std::make_move_iterator(m_fetched.begin()), std::make_move_iterator(m_fetched.end())};
}

Phrase notForSimulation()
{
    return phrase("Inputs", "This is a log or a saved reply, which is not simulated. “yarnscope import” reads it.");
}

std::string resolvedPath(const std::string& path, const std::string& namedIn)
{
    const QDir folder(QFileInfo(QString::fromStdString(namedIn)).path());
    const QString resolved = folder.filePath(QString::fromStdString(path));
    return (resolved.startsWith(u"./") ? resolved.mid(2) : resolved).toStdString();
}

} // namespace yarnscope
