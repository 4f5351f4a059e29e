#pragma once

#include "core/recording/file/journal_model.h"

namespace yarnscope {

/// The events after a keyframe. It leaves out those that change no state, such as a master's headroom.
class JournalWriter {
public:
    JournalWriter();

    void add(Millis at, const Event& event);

    [[nodiscard]] std::size_t events() const { return m_events; }
    /// All of it, as one piece.
    [[nodiscard]] std::string whole() const { return m_encoder.packed(); }
    /// The events since the last call, if there are any.
    std::optional<std::string> takePiece();

private:
    void addTag(std::size_t tag, Millis at);

    Encoder m_encoder;
    JournalModel m_model;
    Millis m_time{};
    std::size_t m_events = 0;
    Encoder::Progress m_taken;
    std::size_t m_takenEvents = 0;
};

class JournalReader {
public:
    JournalReader() = default;
    explicit JournalReader(std::vector<std::string> pieces) : m_pieces(std::move(pieces)) {}

    /// More of a journal that is still growing.
    void append(std::string piece) { m_pieces.push_back(std::move(piece)); }
    [[nodiscard]] const std::vector<std::string>& pieces() const { return m_pieces; }

    /// The next event, unless it is later than `until`. It is valid until the next call.
    const Event* next(Millis until);
    /// Of the event that next() has just returned.
    [[nodiscard]] Millis time() const { return m_time; }

private:
    void readTag();

    std::vector<std::string> m_pieces;
    std::size_t m_nextPiece = 0;
    Decoder m_decoder;
    JournalModel m_model;
    Event m_event;
    Millis m_time{};
    /// Of an event whose time has been read, but not its fields.
    std::optional<std::size_t> m_tag;
};

} // namespace yarnscope
