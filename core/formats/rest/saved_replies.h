#pragma once

#include "core/formats/inputs/input_files.h"
#include "core/model/fact_stream.h"

#include <memory>

namespace yarnscope {

/// Whether a file that starts like this is for readSavedReplies(): REST, JMX, Timeline or Application History; JSON or
/// XML; a body, a reply with its headers, or several replies in a row. That includes error bodies and a framework's
/// Timeline entities, which it refuses by name, and a table of requests that dates the files beside it.
bool looksLikeReply(std::string_view start);

/// Reads files of replies as the polls of one cluster. A file that has no data fails with its cause; among files that
/// have, an error body or a framework's entities are only reported, but a malformed file that was named still fails.
Result<std::unique_ptr<FactStream>> readSavedReplies(std::vector<InputFile> files);

} // namespace yarnscope
