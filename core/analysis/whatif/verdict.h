#pragma once

#include "core/analysis/whatif/run_outcome.h"

#include <span>
#include <variant>

namespace yarnscope::whatif {

/// The whole cluster, a queue's path, or an index into RunOutcome::applications.
using Subject = std::variant<std::monostate, std::string, std::size_t>;

/// One run for each seed.
using Runs = std::span<const RunOutcome>;

/// A figure over the seeds in which it is known.
struct Spread {
    double mean = unknownValue;
    double low = unknownValue;
    double high = unknownValue;

    [[nodiscard]] bool isKnown() const { return !std::isnan(mean); }
};

enum class Trend : std::uint8_t { Same, Better, Worse };

struct Contrast {
    Figure figure{};
    Spread baseline;
    Spread variant;
    /// Same unless the difference is worth a word, and has one sign with every seed.
    Trend trend = Trend::Same;

    [[nodiscard]] double difference() const { return variant.mean - baseline.mean; }
};

Spread spreadOf(Runs runs, const Subject& subject, Figure figure);
Contrast contrastOf(Runs baseline, Runs variant, const Subject& subject, Figure figure);

struct Verdict {
    struct Queue {
        std::string path;
        /// Its figures that differ, in the order of Figure. The first decides whether it loses or gains.
        std::vector<Contrast> reasons;
    };

    /// Those who lose or gain most come first.
    std::vector<Queue> losers;
    std::vector<Queue> winners;
    /// Applications that finish later or no longer, and sooner or at last.
    std::vector<std::size_t> later;
    std::vector<std::size_t> sooner;
};

Verdict judge(Runs baseline, Runs variant);

/// Every queue that has applications in any of the runs, by path.
std::vector<std::string> queuesOf(Runs baseline, Runs variant);

} // namespace yarnscope::whatif
