#include "core/formats/text_stream.h"

#include <utility>

namespace yarnscope {
namespace {

/// A crash leaves a few runs of NULs in a text. Other files have them all over.
bool looksBinary(std::string_view start)
{
    constexpr std::size_t mostRuns = 8;
    constexpr std::size_t leastBytesInRun = 16;
    std::size_t runs = 0;
    for (std::size_t at = start.find('\0'); at != std::string_view::npos && runs <= mostRuns;
         at = start.find('\0', start.find_first_not_of('\0', at))) {
        ++runs;
    }
    return runs > mostRuns || runs * leastBytesInRun > start.size();
}

} // namespace

Result<std::unique_ptr<TextStream>> TextStream::open(const std::string& path, const std::string& name)
{
    auto file = PackedFile::open(path, name);
    if (!file) {
        return failure(file.error());
    }
    if ((*file)->isArchive()) {
        return failure({name}, phrase("TextFile", "This is an archive, not a text file."));
    }
    return std::make_unique<TextStream>(std::move(*file), name);
}

Result<bool> TextStream::appendTo(std::string& text)
{
    const Result<std::string_view> bytes = m_file->read();
    if (!bytes) {
        return failure(bytes.error());
    }
    const std::size_t start = text.size();
    decode(QByteArrayView(*bytes), !std::exchange(m_started, true), text);
    if (!m_textBegun) {
        // A log that was truncated under its writer begins with as many NULs as it was long.
        text.erase(start, text.find_first_not_of('\0', start) - start);
        m_textBegun = text.size() > start;
        if (looksBinary(std::string_view(text).substr(start))) {
            return failure({m_name},
                           phrase("TextFile", "This is not a text file, or it is UTF-16 without a byte-order mark."));
        }
    }
    dropColours(text, start);
    unifyLineBreaks(text, start);
    return !bytes->empty();
}

void TextStream::decode(QByteArrayView bytes, bool first, std::string& text)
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

void TextStream::dropColours(std::string& text, std::size_t start)
{
    if (m_escape == Escape::None && text.find('\x1b', start) == std::string::npos) {
        return;
    }
    // ECMA-48: ESC, "[", parameters from " " to "?", and one letter from "@" to "~".
    std::size_t end = start;
    for (const char character : std::string_view(text).substr(start)) {
        const Escape before = std::exchange(m_escape, Escape::None);
        if (character == '\x1b') {
            m_escape = Escape::Begun;
        } else if ((before == Escape::Begun && character == '[') ||
                   (before == Escape::Parameters && character >= ' ' && character < '@')) {
            m_escape = Escape::Parameters;
        } else if (before != Escape::Parameters || character < '@' || character > '~') {
            text[end++] = character;
        }
    }
    text.resize(end);
}

void TextStream::unifyLineBreaks(std::string& text, std::size_t start)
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

} // namespace yarnscope
