#pragma once

#include "core/analysis/waits/wait_answer.h"
#include "core/model/cluster_state.h"
#include "core/recording/recording_info.h"

namespace yarnscope {

class Rewind;

/// Why applications wait at one moment of a recording.
struct WhyAnswer {
    struct Entry : WaitAnswer {
        /// Hadoop's own words, if it was observed and had any.
        std::string diagnostic;
    };

    Millis at{};
    ResourceTypes types;
    Provenance provenance = Provenance::Simulated;
    /// What had to be assumed, and anything else that limits the answer.
    std::vector<Notice> assumptions;
    std::vector<Entry> entries;
    /// The application that was asked about, as it was at that moment, if it does not wait (W25).
    std::optional<ApplicationRecord> notWaiting;
    bool demandKnown = true;
};

/// Trying fixes costs copies of the whole run, so only this many applications get them in one answer.
inline constexpr std::size_t mostWaitsWithFixes = 20;

/// `application` is an id, its number, a name, or any text with an id in it. Without it, all that wait are explained.
Result<WhyAnswer> answerWhy(Rewind& rewind, Millis at, const std::optional<std::string>& application);

/// For one application, from an engine that is at hand.
WhyAnswer answerWhy(Rewind& rewind, const Vantage& vantage, const ApplicationId& application);

} // namespace yarnscope
