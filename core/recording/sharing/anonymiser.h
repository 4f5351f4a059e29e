#pragma once

#include "core/model/event.h"
#include "core/recording/sharing/pseudonyms.h"

namespace yarnscope {

/// Without a vendor's suffix, which may name the site.
std::string anonymousVersion(const std::string& version);

/// The event with every name replaced. Free text can be cleared only of names that `names` has met, so show it all
/// events once before any result is used.
Event anonymised(Event event, Pseudonyms& names);

} // namespace yarnscope
