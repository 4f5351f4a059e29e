#pragma once

#include "core/model/event.h"
#include "core/recording/file/bytes.h"

namespace yarnscope {

/// The events after a keyframe. It leaves out those that change no state, such as a master's headroom.
class JournalWriter {
public:
    void add(Millis at, const Event& event);

    [[nodiscard]] const std::string& bytes() const { return m_encoder.bytes(); }
    [[nodiscard]] std::size_t events() const { return m_events; }

private:
    Encoder m_encoder;
    Millis m_time{};
    std::size_t m_events = 0;
};

class JournalReader {
public:
    /// More of a journal that is still growing. It must end with a whole event.
    void append(std::string_view bytes) { m_decoder.append(bytes); }
    [[nodiscard]] const std::string& bytes() const { return m_decoder.bytes(); }

    /// The next event, unless it is later than `until`. It is valid until the next call.
    const Event* next(Millis until);
    /// Of the event that next() has just returned.
    [[nodiscard]] Millis time() const { return m_time; }

private:
    Decoder m_decoder;
    Event m_event;
    Millis m_time{};
    bool m_timeRead = false;
};

} // namespace yarnscope
