#pragma once

#include "core/model/result.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

/// Files to UTF-8 text whose lines end in "\n". They may be compressed (gzip, bzip2, xz, zstd, lz4), and may be
/// UTF-16 or UTF-32 with a byte-order mark. A terminal's colour codes are dropped, and so are NULs at the start.
/// Paths are UTF-8, and may name a pipe, a Qt resource, or a member of an archive as if that were a folder.
namespace yarnscope {

/// After decompression. Files that are read line by line may be of any length.
inline constexpr std::size_t maxTextFileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t maxLineBytes = std::size_t{64} << 20U;

/// The whole file, without what pasting put around it (pasted_text.h). Bytes that are not text in its encoding are an
/// error.
Result<std::string> readTextFile(const std::string& path);

/// Up to the first 64 KiB, for recognising a file by its content.
Result<std::string> readTextStart(const std::string& path);

class TextStream;

/// Reads a file of any length in little memory. It does not check that the lines are valid UTF-8.
class LineReader {
public:
    static Result<LineReader> open(const std::string& path);

    LineReader(LineReader&& other) noexcept;
    LineReader& operator=(LineReader&& other) noexcept;
    ~LineReader();

    /// The next line without its line break, valid until the next call; nothing at the end of the file.
    Result<std::optional<std::string_view>> next();

    /// The file, and the line that next() returned last.
    [[nodiscard]] const Origin& origin() const { return m_origin; }
    /// From 0 to 1; always 0 for a pipe.
    [[nodiscard]] double fractionRead() const;

private:
    LineReader(std::unique_ptr<TextStream> stream, const std::string& path);

    std::unique_ptr<TextStream> m_stream;
    Origin m_origin;
    std::string m_buffer;
    std::size_t m_lineStart = 0;
};

} // namespace yarnscope
