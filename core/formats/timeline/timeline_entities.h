#pragma once

#include "core/formats/rest/parse/reply_tree.h"
#include "core/formats/rest/reply.h"

namespace yarnscope::reply {

/// Reads the entities of Timeline v1 or v2, if that is what `top` holds: as a reader serves them, as a writer sends
/// them, or as a document store keeps them. Throws an InputFault if all belong to a framework such as Tez.
bool readTimeline(Element top, Reply& reply);

} // namespace yarnscope::reply
