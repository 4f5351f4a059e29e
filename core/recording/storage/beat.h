#pragma once

#include "core/recording/storage/bytes.h"

#include <utility>

namespace yarnscope {

/// Codes the times of what happens at the heartbeats of one node or master, which mostly come once a second. A time
/// takes two columns: the whole seconds since some other time, and how far its place in the second has moved since this
/// beat's last. Any time can be coded; one that is off the beat only takes more room.
class Beat {
public:
    static constexpr std::size_t columns = 2;

    void encode(Encoder& encoder, std::size_t firstColumn, Millis time, Millis since)
    {
        const std::int64_t after = (time - since).count();
        encoder.column(firstColumn, (after - withinSecond(after)) / second);
        const std::int64_t phase = withinSecond(time.count());
        encoder.column(firstColumn + 1, phase - std::exchange(m_phase, phase));
    }

    Millis decode(Decoder& decoder, std::size_t firstColumn, Millis since)
    {
        const Millis earliest =
            checkedTime(wrappingPlus(since.count(), wrappingTimes(decoder.column(firstColumn), second)));
        m_phase = wrappingPlus(m_phase, decoder.column(firstColumn + 1));
        requireIntact(m_phase >= 0 && m_phase < second);
        return earliest + Millis(withinSecond(m_phase - earliest.count()));
    }

private:
    static constexpr std::int64_t second = 1000;

    static std::int64_t withinSecond(std::int64_t time)
    {
        return (Millis(time) - std::chrono::floor<std::chrono::seconds>(Millis(time))).count();
    }

    std::int64_t m_phase = 0;
};

} // namespace yarnscope
