#include "core/formats/inputs/input_files.h"

#include "core/formats/configuration/configuration.h"
#include "core/formats/input_fault.h"
#include "core/formats/packed_file.h"
#include "core/formats/text_file.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <set>

namespace yarnscope {
namespace {

/// Errors of a scratch copy are those of the file that it stands for.
template <class Value>
Result<Value> withFileName(Result<Value> result, const std::string& name)
{
    if (!result) {
        result.error().origin.file = name;
    }
    return result;
}

/// Spark's pools or a template beside the real files must not spoil an import.
Result<> checkFoundConfiguration(const InputFile& file)
{
    return file.text().and_then(
        [&file](std::string text) { return checkConfigurationSyntax({file.name, std::move(text)}); });
}

/// Throws InputFault for what ends the whole search, and returns what concerns one file only.
class InputFinder {
public:
    explicit InputFinder(const std::function<bool()>& cancelled) : m_cancelled(cancelled) {}

    void addNamed(const std::string& path)
    {
        const std::size_t before = m_found.files.size() + m_repeats;
        const std::size_t ignoredBefore = m_found.ignored.size();
        if (const Result<> added = addPath(path, true, 0); !added) {
            throw InputFault(added.error());
        }
        if (m_found.files.size() + m_repeats > before) {
            return;
        }
        if (m_found.ignored.size() == ignoredBefore + 1) {
            throw InputFault(m_found.ignored.back());
        }
        refuseInput({path}, phrase("Inputs", "This holds no log, saved reply, configuration, trace or scenario."));
    }

    FoundInputs take() && { return std::move(m_found); }

private:
    void count(const std::string& name)
    {
        stopIfCancelled(name);
        if (++m_seen > mostInputFiles) {
            refuseInput({name},
                        phrase("Inputs", "There are more than %L1 files, which is the limit.").arg(mostInputFiles));
        }
    }

    void stopIfCancelled(const std::string& name) const
    {
        if (m_cancelled && m_cancelled()) {
            refuseInput({name}, phrase("Inputs", "Reading was cancelled."));
        }
    }

    void listFailure(const Result<>& result)
    {
        if (!result) {
            m_found.ignored.push_back(result.error());
        }
    }

    Result<> addPath(const std::string& path, bool named, int depth)
    {
        count(path);
        const QFileInfo info(QString::fromStdString(path));
        if (const QString real = info.canonicalFilePath(); !real.isEmpty() && !m_visited.insert(real).second) {
            ++m_repeats;
            return {};
        }
        if (info.isDir()) {
            return addFolder(path, depth);
        }
        InputFile file{.name = path, .path = path, .named = named};
        if (info.exists() && !info.isFile()) {
            // A pipe can be read only once.
            QFile pipe(info.filePath());
            if (!pipe.open(QIODevice::ReadOnly)) {
                return failure({path},
                               phrase("TextFile", "The file cannot be read: %1").arg(pipe.errorString().toStdString()));
            }
            QByteArray block;
            if (auto copied = copyToScratch(file,
                                            [&] {
                                                block = pipe.read(qint64{1} << 20U);
                                                return Result<std::string_view>(
                                                    std::string_view(block.constData(), block.size()));
                                            });
                !copied) {
                return copied;
            }
        }
        return addFile(std::move(file), 0);
    }

    Result<> addFolder(const std::string& path, int depth)
    {
        const QDir folder(QString::fromStdString(path));
        if (depth == deepestFolder) {
            return failure({path}, phrase("Inputs", "Folders are searched only %1 levels deep.").arg(deepestFolder));
        }
        if (!folder.isReadable()) {
            return failure({path}, phrase("Inputs", "The folder cannot be read."));
        }
        for (const QString& entry : folder.entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            listFailure(addPath(folder.filePath(entry).toStdString(), false, depth + 1));
        }
        return {};
    }

    Result<> addFile(InputFile file, int nesting)
    {
        file.bytes = QFileInfo(QString::fromStdString(file.path)).size();
        if (isDatabaseFile(file.path)) {
            file.kind = InputKind::Recording;
            if (!file.named) {
                return failure({file.name}, phrase("Inputs", "This is a recording or another SQLite database. Open a "
                                                             "recording by itself."));
            }
            m_found.files.push_back(std::move(file));
            return {};
        }
        const auto packed = PackedFile::open(file.path, file.name);
        if (!packed) {
            return failure(packed.error());
        }
        if ((*packed)->isArchive()) {
            return addArchive(**packed, file.name, nesting);
        }
        const auto kind = withFileName(readTextStart(file.path), file.name).and_then([&file](const std::string& start) {
            return recogniseInput(start, file.name);
        });
        if (!kind) {
            return failure(kind.error());
        }
        file.kind = *kind;
        const bool doubtful = file.kind == InputKind::Configuration && !file.named;
        return (doubtful ? checkFoundConfiguration(file) : Result<>()).map([&] {
            m_found.files.push_back(std::move(file));
        });
    }

    /// Members are copied out in one pass, since reaching one in a tar.gz means unpacking all before it.
    Result<> addArchive(PackedFile& archive, const std::string& name, int nesting)
    {
        if (nesting == deepestArchive) {
            return failure({name}, phrase("Inputs", "Archives are opened only %1 levels deep.").arg(deepestArchive));
        }
        const auto first = std::ssize(m_found.files);
        Result<std::optional<std::string>> member;
        while ((member = archive.nextMember()) && *member) {
            InputFile file{.name = name + '/' + **member, .named = false};
            count(file.name);
            if (auto copied = copyToScratch(file, [&archive] { return archive.read(); }); !copied) {
                return copied;
            }
            const std::size_t before = m_found.files.size();
            listFailure(addFile(file, nesting + 1));
            if (m_found.files.size() == before || m_found.files.back().path != file.path) {
                QFile::remove(QString::fromStdString(file.path));
            }
        }
        std::ranges::stable_sort(m_found.files.begin() + first, m_found.files.end(), {}, &InputFile::name);
        return member ? Result<>() : failure(member.error());
    }

    /// Copies are numbered, so no name in an archive decides where anything is written.
    Result<> copyToScratch(InputFile& file, const std::function<Result<std::string_view>()>& read)
    {
        if (!m_scratch) {
            m_scratch = std::make_shared<const QTemporaryDir>();
        }
        QFile copy(m_scratch->filePath(QString::number(m_seen)));
        file.path = copy.fileName().toStdString();
        file.scratch = m_scratch;
        bool written = m_scratch->isValid() && copy.open(QIODevice::WriteOnly | QIODevice::NewOnly);
        Result<std::string_view> block;
        while (written && (block = read()) && !block->empty()) {
            stopIfCancelled(file.name);
            m_unpackedBytes += std::ssize(*block);
            if (m_unpackedBytes > mostUnpackedBytes) {
                refuseInput(
                    {file.name},
                    phrase("Inputs", "The archives hold more than the limit of %1 GiB.").arg(mostUnpackedBytes >> 30U));
            }
            const QByteArrayView bytes(*block);
            written = copy.write(bytes.data(), bytes.size()) == bytes.size();
        }
        if (!written || !copy.flush()) {
            const QString cause = m_scratch->isValid() ? copy.errorString() : m_scratch->errorString();
            refuseInput({file.name}, phrase("Inputs", "The file cannot be unpacked into %1: %2")
                                         .arg(QDir::tempPath().toStdString())
                                         .arg(cause.toStdString()));
        }
        return block ? Result<>() : failure(block.error());
    }

    const std::function<bool()>& m_cancelled;
    FoundInputs m_found;
    std::shared_ptr<const QTemporaryDir> m_scratch;
    std::set<QString> m_visited;
    std::size_t m_repeats = 0;
    int m_seen = 0;
    std::int64_t m_unpackedBytes = 0;
};

} // namespace

Result<std::string> InputFile::text() const
{
    return withFileName(readTextFile(path), name);
}

bool isDatabaseFile(const std::string& path)
{
    const QByteArray signature = "SQLite format 3";
    QFile file(QString::fromStdString(path));
    return QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature;
}

bool isFolderOrArchive(const std::string& path)
{
    const QFileInfo info(QString::fromStdString(path));
    if (!info.isFile()) {
        return info.isDir();
    }
    const auto packed = PackedFile::open(path, path);
    return packed && (*packed)->isArchive();
}

Result<FoundInputs> findInputs(std::span<const std::string> paths, const std::function<bool()>& cancelled)
{
    return catchingFaults([&] {
        InputFinder finder(cancelled);
        for (const std::string& path : paths) {
            finder.addNamed(path);
        }
        return std::move(finder).take();
    });
}

} // namespace yarnscope
