#pragma once

#include "core/analysis/whatif/figures.h"

#include <deque>

namespace yarnscope::whatif {

/// Since when one application has wanted each of its pending containers. Requests are only counts, so the oldest is
/// taken to be served first, and the newest to be withdrawn first.
class WaitLine {
public:
    void setLength(Millis now, std::int64_t containers);
    void serveOne(Millis now);
    /// The attempt has ended. What it still wanted waits on, since the next attempt asks for it again.
    void suspend();
    /// Those still wanted count with what they have waited so far.
    void close(Millis now);

    [[nodiscard]] const Histogram& waits() const { return m_waits; }

private:
    struct Batch {
        Millis since{};
        std::int64_t containers = 0;
    };

    std::deque<Batch> m_batches;
    std::deque<Batch> m_suspended;
    std::int64_t m_length = 0;
    Histogram m_waits;
};

} // namespace yarnscope::whatif
