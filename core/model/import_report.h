#pragma once

#include "core/model/result.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace yarnscope {

/// What reading real files came to. Each notice is a whole sentence, with its file if it concerns one.
struct ImportReport {
    /// Lines of one file that were not understood. Lines that are understood but of no use do not count.
    struct Skipped {
        std::string file;
        std::int64_t lines = 0;
        /// The numbers of the first few.
        std::vector<int> examples;
    };

    /// The zone in which a log's times were read.
    struct Zone {
        /// Such as "UTC+05:30" or "Europe/Berlin".
        std::string name;
        int offsetSeconds = 0;
    };

    std::vector<Notice> found;
    std::vector<Notice> assumed;
    /// What would fill a hole, such as DEBUG on a logger.
    std::vector<Notice> toAskFor;
    std::vector<Skipped> skipped;
    std::optional<Zone> zone;
};

} // namespace yarnscope
