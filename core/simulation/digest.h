#pragma once

#include "core/model/event.h"

namespace yarnscope::simulated {

/// A hash of the scheduler's decisions and their times. Two runs that have the same one decided the same.
class Digest {
public:
    /// Passes over what is no decision: samples, replies and tables.
    void add(Millis at, const Event& event);

    [[nodiscard]] std::int64_t decisionCount() const { return m_count; }
    [[nodiscard]] std::string text() const;

private:
    std::uint64_t m_hash = 0;
    std::int64_t m_count = 0;
};

} // namespace yarnscope::simulated
