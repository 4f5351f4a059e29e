#include "core/formats/inputs/source_files.h"

#include "core/formats/inputs/examples.h"
#include "core/formats/text_file.h"

#include <QDir>

namespace yarnscope {
namespace {

bool isDatabaseFile(const std::string& path)
{
    const QByteArray signature = "SQLite format 3";
    QFile file(QString::fromStdString(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature;
}

} // namespace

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

Result<const SourceText*> SourceFiles::example(const std::string& name)
{
    return fetch("example:" + name, [&name] { return exampleText(name); });
}

std::vector<SourceText> SourceFiles::takeAll() &&
{
    return {std::make_move_iterator(m_fetched.begin()), std::make_move_iterator(m_fetched.end())};
}

std::string resolvedPath(const std::string& path, const std::string& namedIn)
{
    const QDir folder(QFileInfo(QString::fromStdString(namedIn)).path());
    const QString resolved = folder.filePath(QString::fromStdString(path));
    return (resolved.startsWith(u"./") ? resolved.mid(2) : resolved).toStdString();
}

} // namespace yarnscope
