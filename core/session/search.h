#pragma once

#include "core/recording/reader.h"
#include "core/session/frame.h"

namespace yarnscope {

/// A container is found by its whole id, and all else by any part of an id, name, user, host or path. Whole ids, hosts
/// and queues are also found within a longer text, such as a line of a log.
Matches searchFor(const std::string& text, const Reader& reader);

/// Whether the text names the first match outright, so that there is nothing to choose.
bool namesFirstMatch(const Matches& matches);

} // namespace yarnscope
