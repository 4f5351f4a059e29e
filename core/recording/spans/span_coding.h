#pragma once

#include "core/recording/spans/span_list.h"

namespace yarnscope {

/// `spans` are of that list.
std::string encodeSpans(const SpanList& list, std::vector<const SpanRecord*> spans);
/// They come in order of application. Throws StorageFailure, but leaves it to the caller to check their ids.
SpanList decodeSpans(std::string_view bytes);

} // namespace yarnscope
