#pragma once

#include "core/model/import_report.h"

#include <string_view>

namespace yarnscope {

/// What was read besides the replies.
struct BetterSources {
    bool queueSettings = false;
    bool log = false;
};

/// Drops what the replies' readers said they had to guess, where a better source has told it. Those notes are known by
/// their contexts of translation.
inline void dropSupersededNotes(ImportReport& report, BetterSources sources)
{
    const auto superseded = [sources](const Notice& note) {
        const std::string_view context = note.text.context;
        return (sources.queueSettings && context == "RebuiltSettings") || (sources.log && context == "InferredKills");
    };
    std::erase_if(report.assumed, superseded);
    std::erase_if(report.toAskFor, superseded);
}

} // namespace yarnscope
