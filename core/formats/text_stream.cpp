#include "core/formats/text_stream.h"

#include <utility>

namespace yarnscope {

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
    const bool first = !std::exchange(m_started, true);
    decode(QByteArrayView(*bytes), first, text);
    if (first && text.find('\0', start) != std::string::npos) {
        return failure({m_name},
                       phrase("TextFile", "This is not a text file, or it is UTF-16 without a byte-order mark."));
    }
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
