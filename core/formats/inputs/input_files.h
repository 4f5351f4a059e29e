#pragma once

#include "core/formats/inputs/input_kind.h"

#include <functional>
#include <memory>
#include <span>
#include <vector>

class QTemporaryDir;

namespace yarnscope {

/// For all folders and archives of one request together.
inline constexpr int mostInputFiles = 100'000;
inline constexpr std::int64_t mostUnpackedBytes = std::int64_t{64} << 30U;
inline constexpr int deepestFolder = 32;

struct InputFile {
    /// For people and origins. A member of an archive is "logs.tar.gz/rm1/yarn.log", which readTextFile() and
    /// LineReader can open later too.
    std::string name;
    /// Where to read it now: the same, or a scratch copy that lasts as long as this value.
    std::string path;
    InputKind kind{};
    /// False if it was found in a folder or an archive. If its reader refuses such a file, list it and go on.
    bool named = true;
    /// On disk, for weighing progress.
    std::int64_t bytes = 0;
    std::shared_ptr<const QTemporaryDir> scratch;

    /// The whole text. Errors carry `name`.
    [[nodiscard]] Result<std::string> text() const;
};

struct FoundInputs {
    /// As they were named, and by name within a folder or an archive. Each file comes once.
    std::vector<InputFile> files;
    /// What folders and archives hold besides, each with the reason.
    std::vector<Notice> ignored;
};

/// These two leave a pipe unread.
bool isDatabaseFile(const std::string& path);
bool isFolderOrArchive(const std::string& path);

/// Opens folders and archives, and recognises each file by its content. It fails on a file that was named and is of no
/// known kind, and on a folder or an archive with nothing to read. `cancelled` is asked often, and ends it early.
Result<FoundInputs> findInputs(std::span<const std::string> paths, const std::function<bool()>& cancelled = {});

} // namespace yarnscope
