#pragma once

#include "core/analysis/wait_fixes.h"

#include <QString>

namespace yarnscope {

struct WhyRequest {
    std::string recording;
    /// The end, if it is missing or later than that.
    std::optional<Millis> at;
    /// An id, its number, or a name.
    std::optional<std::string> application;
};

struct WhyAnswer {
    struct Entry {
        Wait wait;
        std::vector<Fix> fixes;
    };

    Millis at{};
    ResourceTypes types;
    std::vector<Entry> entries;
    std::vector<Notice> notes;
};

/// Trying fixes costs copies of the whole run, so only this many applications get them in one answer.
inline constexpr std::size_t mostWaitsWithFixes = 20;

/// Runs the recording's embedded scenario again up to that moment, and explains who waits there.
Result<WhyAnswer> answerWhy(const WhyRequest& request);

std::string whyJson(const WhyAnswer& answer);
QString whyText(const WhyAnswer& answer);

} // namespace yarnscope
