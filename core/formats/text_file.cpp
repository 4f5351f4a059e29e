#include "core/formats/text_file.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <archive.h>

#include <array>
#include <limits>

namespace yarnscope {
namespace {

constexpr std::size_t textChunkBytes = std::size_t{64} << 10U;

} // namespace

/// Decompresses and decodes a file, a chunk at a time.
class TextStream {
public:
    explicit TextStream(const std::string& path) : m_path(path), m_file(QString::fromStdString(path)) {}

    Result<> open()
    {
        if (QFileInfo(m_file).isDir()) {
            return failure({m_path}, phrase("TextFile", "This is a folder, not a file."));
        }
        if (m_path.empty() || !m_file.exists()) {
            return failure({m_path}, phrase("TextFile", "There is no such file."));
        }
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            return unreadable(m_file.errorString().toStdString());
        }
        // Not "all": that would run outside programs for the rarer kinds.
        archive_read_support_filter_gzip(m_archive.get());
        archive_read_support_filter_bzip2(m_archive.get());
        archive_read_support_filter_xz(m_archive.get());
        archive_read_support_filter_zstd(m_archive.get());
        archive_read_support_filter_lz4(m_archive.get());
        archive_read_support_format_raw(m_archive.get());
        archive_read_support_format_empty(m_archive.get());
        if (archive_read_open(m_archive.get(), this, nullptr, &TextStream::readFile, nullptr) != ARCHIVE_OK) {
            return damaged();
        }
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(m_archive.get(), &entry);
        m_ended = status == ARCHIVE_EOF;
        return status == ARCHIVE_OK || m_ended ? Result<>() : damaged();
    }

    /// Appends some text. False at the end of the file.
    Result<bool> appendTo(std::string& text)
    {
        const la_ssize_t size = m_ended ? 0 : archive_read_data(m_archive.get(), m_plain.data(), m_plain.size());
        if (size < 0) {
            return damaged();
        }
        if (size == 0) {
            m_ended = true;
            return false;
        }
        const std::size_t start = text.size();
        const bool first = !std::exchange(m_started, true);
        decode(QByteArrayView(m_plain.data(), size), first, text);
        if (first && text.find('\0', start) != std::string::npos) {
            return failure({m_path}, phrase("TextFile", "This is not a text file, or it is UTF-16 without a "
                                                        "byte-order mark."));
        }
        unifyLineBreaks(text, start);
        return true;
    }

    [[nodiscard]] double fractionRead() const
    {
        const qint64 size = m_file.isSequential() ? 0 : m_file.size();
        return size > 0 ? static_cast<double>(m_file.pos()) / static_cast<double>(size) : 0;
    }

private:
    static la_ssize_t readFile(archive* reader, void* self, const void** bytes)
    {
        auto& stream = *static_cast<TextStream*>(self);
        *bytes = stream.m_packed.data();
        const qint64 size = stream.m_file.read(stream.m_packed.data(), std::ssize(stream.m_packed));
        if (size < 0) {
            archive_set_error(reader, EIO, "%s", qUtf8Printable(stream.m_file.errorString()));
        }
        return size;
    }

    void decode(QByteArrayView bytes, bool first, std::string& text)
    {
        if (const auto marked = first ? QStringConverter::encodingForData(bytes) : std::nullopt) {
            if (*marked == QStringConverter::Utf8) {
                bytes = bytes.sliced(3);
            } else {
                m_decoder = QStringDecoder(*marked);
            }
        }
        if (m_decoder.isValid()) {
            const QByteArray converted = m_encoder(QString(m_decoder(bytes)));
            text.append(converted.data(), converted.size());
        } else {
            text.append(bytes.data(), bytes.size());
        }
    }

    void unifyLineBreaks(std::string& text, std::size_t start)
    {
        if (!m_afterReturn && text.find('\r', start) == std::string::npos) {
            return;
        }
        std::size_t end = start;
        for (const char character : std::string_view(text).substr(start)) {
            if (!std::exchange(m_afterReturn, character == '\r') || character != '\n') {
                text[end++] = m_afterReturn ? '\n' : character;
            }
        }
        text.resize(end);
    }

    [[nodiscard]] tl::unexpected<Error> unreadable(std::string cause) const
    {
        return failure({m_path}, phrase("TextFile", "The file cannot be read: %1").arg(std::move(cause)));
    }

    [[nodiscard]] tl::unexpected<Error> damaged() const
    {
        if (m_file.error() != QFile::NoError) {
            return unreadable(m_file.errorString().toStdString());
        }
        return failure({m_path}, phrase("TextFile", "The compressed file is damaged or cut short."));
    }

    std::string m_path;
    QFile m_file;
    std::array<char, textChunkBytes> m_packed{};
    std::array<char, textChunkBytes> m_plain{};
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), &archive_read_free};
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_started = false;
    bool m_ended = false;
    bool m_afterReturn = false;
};

namespace {

/// Reads until the file ends or there are more than `enough` bytes.
Result<std::string> readTextUpTo(const std::string& path, std::size_t enough)
{
    const auto stream = std::make_unique<TextStream>(path);
    if (auto opened = stream->open(); !opened) {
        return failure(opened.error());
    }
    std::string text;
    while (text.size() <= enough) {
        const Result<bool> more = stream->appendTo(text);
        if (!more) {
            return failure(more.error());
        }
        if (!*more) {
            break;
        }
    }
    return text;
}

/// Text that is not UTF-8 can only be read if it names its encoding, as XML may.
Result<std::string> fromDeclaredEncoding(const std::string& text, const std::string& path)
{
    QXmlStreamReader xml(QString::fromLatin1(QByteArrayView(text).first(std::min<qsizetype>(std::ssize(text), 256))));
    xml.readNext();
    if (QStringDecoder decoder(xml.documentEncoding().toLatin1().constData()); decoder.isValid()) {
        const QString decoded = decoder(QByteArrayView(text));
        if (!decoder.hasError()) {
            return decoded.toStdString();
        }
    }
    const std::string repaired = QString::fromStdString(text).toStdString();
    const auto firstBad = std::ranges::mismatch(text, repaired).in1;
    return failure({path, 1 + static_cast<int>(std::count(text.begin(), firstBad, '\n'))},
                   phrase("TextFile", "This line is not UTF-8 text. Save the file as UTF-8."));
}

} // namespace

Result<std::string> readTextFile(const std::string& path)
{
    Result<std::string> text = readTextUpTo(path, maxTextFileBytes);
    if (text && text->size() > maxTextFileBytes) {
        return failure({path},
                       phrase("TextFile", "The text is longer than the limit of %1 MiB.").arg(maxTextFileBytes >> 20U));
    }
    return text && !QByteArrayView(*text).isValidUtf8() ? fromDeclaredEncoding(*text, path) : std::move(text);
}

Result<std::string> readTextStart(const std::string& path)
{
    return readTextUpTo(path, textChunkBytes - 1).map([](const std::string& text) {
        return text.substr(0, textChunkBytes);
    });
}

Result<LineReader> LineReader::open(const std::string& path)
{
    auto stream = std::make_unique<TextStream>(path);
    if (auto opened = stream->open(); !opened) {
        return failure(opened.error());
    }
    return LineReader(std::move(stream), path);
}

LineReader::LineReader(std::unique_ptr<TextStream> stream, const std::string& path)
    : m_stream(std::move(stream)), m_origin{.file = path}
{
}

LineReader::LineReader(LineReader&& other) noexcept = default;
LineReader& LineReader::operator=(LineReader&& other) noexcept = default;
LineReader::~LineReader() = default;

Result<std::optional<std::string_view>> LineReader::next()
{
    std::size_t end = m_buffer.find('\n', m_lineStart);
    while (end == std::string::npos) {
        m_buffer.erase(0, std::exchange(m_lineStart, 0));
        const std::size_t searched = m_buffer.size();
        if (searched > maxLineBytes) {
            return failure({m_origin.file, m_origin.line + 1},
                           phrase("TextFile", "The line is longer than the limit of %1 MiB.").arg(maxLineBytes >> 20U));
        }
        const Result<bool> more = m_stream->appendTo(m_buffer);
        if (!more) {
            return failure(more.error());
        }
        if (!*more) {
            if (m_buffer.empty()) {
                return std::optional<std::string_view>();
            }
            m_buffer += '\n';
        }
        end = m_buffer.find('\n', searched);
    }
    if (m_origin.line == std::numeric_limits<int>::max() - 1) {
        return failure({m_origin.file},
                       phrase("TextFile", "The file has more than the limit of %1 lines.").arg(m_origin.line));
    }
    ++m_origin.line;
    const std::size_t start = std::exchange(m_lineStart, end + 1);
    return std::optional(std::string_view(m_buffer).substr(start, end - start));
}

double LineReader::fractionRead() const
{
    return m_stream->fractionRead();
}

} // namespace yarnscope
