#pragma once

#include "core/recording/timeline_reader.h"
#include "core/session/frame.h"

namespace yarnscope {

/// A container is found by its whole id, and all else by any part of an id, name, user, host or path.
Matches searchFor(const std::string& text, const Reader& reader, const TimelineReader& containers);

} // namespace yarnscope
