#pragma once

#include "core/formats/packed_file.h"

#include <QStringDecoder>

namespace yarnscope {

/// Decompresses and decodes a file a chunk at a time, to what core/formats/text_file.h describes.
class TextStream {
public:
    /// Errors call the file `name`.
    static Result<std::unique_ptr<TextStream>> open(const std::string& path, const std::string& name);

    TextStream(std::unique_ptr<PackedFile> file, std::string name) : m_file(std::move(file)), m_name(std::move(name)) {}

    /// Appends some text. False at the end of the file.
    Result<bool> appendTo(std::string& text);

    /// From 0 to 1; always 0 for a pipe.
    [[nodiscard]] double fractionRead() const { return m_file->fractionRead(); }
    /// After an error: whether the compressed data broke off, so that the text so far is good.
    [[nodiscard]] bool isCutShort() const { return m_file->isCutShort(); }

private:
    /// How far into a terminal's escape sequence the last chunk ended.
    enum class Escape : std::uint8_t { None, Begun, Parameters };

    void decode(QByteArrayView bytes, bool first, std::string& text);
    void dropColours(std::string& text, std::size_t start);
    void unifyLineBreaks(std::string& text, std::size_t start);

    std::unique_ptr<PackedFile> m_file;
    std::string m_name;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    bool m_started = false;
    bool m_textBegun = false;
    Escape m_escape = Escape::None;
    bool m_afterReturn = false;
};

} // namespace yarnscope
