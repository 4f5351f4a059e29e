#pragma once

#include "core/model/time.h"

#include <string>

namespace yarnscope {

class Reader;

struct Excerpt {
    /// Both ends are included. What is live at the start keeps its earlier times.
    TimeRange range;
    /// Replaces all names, and leaves out the embedded inputs and the import's report.
    bool anonymous = false;
};

/// Writes a part of a recording as a recording, which appears whole or not at all. Call it inside guarded().
void writeExcerpt(Reader& reader, const Excerpt& excerpt, const std::string& path);

} // namespace yarnscope
