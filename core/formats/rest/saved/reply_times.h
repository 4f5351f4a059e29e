#pragma once

#include "core/formats/rest/saved/saved_file.h"

#include <span>

namespace yarnscope::reply {

/// Works out when each reply was served, and puts them in that order; those that stay undated come last. Gives what it
/// had to assume.
std::vector<Notice> dateReplies(std::vector<SavedReply>& replies, std::span<const LoggedRequest> requests);

/// Whether it tells of the past with its own times, so that it hardly matters when it was served.
bool tellsOfThePast(const Reply& reply);

} // namespace yarnscope::reply
