#pragma once

#include "core/model/result.h"

#include <QFile>

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace yarnscope {

/// A compressed file may grow by this factor, and freely up to `freeUnpackedBytes`. Logs grow about 25-fold.
inline constexpr std::int64_t mostExpansion = 1000;
inline constexpr std::int64_t freeUnpackedBytes = std::int64_t{256} << 20U;
/// Archives inside archives.
inline constexpr int deepestArchive = 3;

/// The bytes of a file, decompressed if it is gzip, bzip2, xz, zstd or lz4, or the members of a tar, zip or 7z archive.
class PackedFile {
public:
    /// `path` may lead into an archive: "logs.tar.gz/rm1/yarn.log". Errors call the file `name`.
    static Result<std::unique_ptr<PackedFile>> open(const std::string& path, const std::string& name);

    PackedFile(const std::string& path, std::string name);
    PackedFile(const PackedFile&) = delete;
    PackedFile& operator=(const PackedFile&) = delete;
    ~PackedFile();

    [[nodiscard]] bool isArchive() const;
    /// Moves to the archive's next regular file and gives its path; nothing after the last. Links are passed over.
    Result<std::optional<std::string>> nextMember();

    /// Some more bytes of the file or the current member, valid until the next call. Empty at its end.
    Result<std::string_view> read();

    /// From 0 to 1; always 0 for a pipe.
    [[nodiscard]] double fractionRead() const;
    /// Whether read() has failed because the compressed data broke off.
    [[nodiscard]] bool isCutShort() const { return m_cutShort; }

private:
    struct Layer;

    /// Layers count from 1.
    static Result<std::unique_ptr<PackedFile>> openLayers(const std::string& path, const std::string& name,
                                                          std::optional<std::size_t> layerThatIsNoTar);
    Result<> openLayer();
    Result<> descend(std::string_view member);
    [[nodiscard]] tl::unexpected<Error> unreadable() const;
    [[nodiscard]] tl::unexpected<Error> damaged() const;

    std::string m_name;
    QFile m_file;
    /// Each but the first reads a member of the one before.
    std::vector<std::unique_ptr<Layer>> m_layers;
    std::optional<std::size_t> m_layerThatIsNoTar;
    std::vector<char> m_block;
    std::int64_t m_packedBytes = 0;
    std::int64_t m_unpackedBytes = 0;
    bool m_cutShort = false;
};

} // namespace yarnscope
