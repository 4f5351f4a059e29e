#include "core/formats/text_file.h"

#include "core/formats/pasted_text.h"
#include "core/formats/text_scan.h"
#include "core/formats/text_stream.h"

#include <QXmlStreamReader>

#include <limits>
#include <utility>

namespace yarnscope {
namespace {

constexpr std::size_t textStartBytes = std::size_t{64} << 10U;

/// Reads until the file ends or there are more than `enough` bytes.
Result<std::string> readTextUpTo(const std::string& path, std::size_t enough)
{
    const auto stream = TextStream::open(path, path);
    if (!stream) {
        return failure(stream.error());
    }
    std::string text;
    while (text.size() <= enough) {
        const Result<bool> more = (*stream)->appendTo(text);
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
    return failure({path, lineAt(text, firstBad - text.begin())},
                   phrase("TextFile", "This line is not UTF-8 text. Save the file as UTF-8."));
}

/// NULs at the end are padding, but within the text they stand for something that was lost.
Result<std::string> withoutPadding(std::string text, const std::string& path)
{
    text.erase(text.find_last_not_of('\0') + 1);
    if (const std::size_t hole = text.find('\0'); hole != std::string::npos) {
        return failure({path, lineAt(text, hole)},
                       phrase("TextFile", "This line holds a NUL byte, so the file is damaged."));
    }
    return text;
}

} // namespace

Result<std::string> readTextFile(const std::string& path)
{
    Result<std::string> text = readTextUpTo(path, maxTextFileBytes);
    if (text && text->size() > maxTextFileBytes) {
        return failure({path},
                       phrase("TextFile", "The text is longer than the limit of %1 MiB.").arg(maxTextFileBytes >> 20U));
    }
    return std::move(text)
        .and_then([&](std::string whole) { return withoutPadding(std::move(whole), path); })
        .and_then([&](std::string whole) {
            return QByteArrayView(whole).isValidUtf8() ? Result<std::string>(std::move(whole))
                                                       : fromDeclaredEncoding(whole, path);
        })
        .map(withoutPasteMarks);
}

Result<std::string> readTextStart(const std::string& path)
{
    return readTextUpTo(path, textStartBytes - 1).map([](const std::string& text) {
        return withoutPasteMarks(text.substr(0, textStartBytes));
    });
}

Result<LineReader> LineReader::open(const std::string& path)
{
    auto stream = TextStream::open(path, path);
    if (!stream) {
        return failure(stream.error());
    }
    return LineReader(std::move(*stream), path);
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
                       phrase("TextFile", "The file has more than the limit of %L1 lines.").arg(m_origin.line));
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
