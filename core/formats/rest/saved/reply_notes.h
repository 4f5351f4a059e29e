#pragma once

#include "core/formats/rest/saved/saved_file.h"
#include "core/model/import_report.h"

#include <span>

namespace yarnscope::reply {

/// Says what the replies held that no chart shows, and which further replies would fill the holes.
void describeReplies(std::span<const SavedReply> replies, ImportReport& report);

} // namespace yarnscope::reply
