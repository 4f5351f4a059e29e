#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

/// Where a recording's rows come from: our engine, Hadoop, or our engine run on what Hadoop showed.
enum class Provenance : std::uint8_t { Simulated, Observed, Reconstructed };

struct RecordingInfo {
    std::string title;
    std::string description;
    Provenance provenance = Provenance::Simulated;
    std::optional<std::uint64_t> seed;
    /// Whose rules the engine followed, such as "3.4.1".
    std::string hadoopVersion;
    /// What the user asked for, as options with their values.
    std::vector<std::pair<std::string, std::string>> arguments;

    friend bool operator==(const RecordingInfo&, const RecordingInfo&) = default;
};

/// It is saved with the recording and never changes.
struct QueueColour {
    static constexpr int hues = 6;

    /// 0 to 5, or -1 for the neutral colour of the root and of parents whose leaves have hues of their own.
    int slot = -1;
    /// 0 is the hue itself. Once hues run out, queues share one and count up from 1; wrap this as the palette needs.
    int shade = 0;

    friend bool operator==(const QueueColour&, const QueueColour&) = default;
};

} // namespace yarnscope
