#pragma once

#include "core/recording/spans/span_list.h"

#include <functional>

namespace yarnscope {

/// `spans` are of that list.
std::string encodeSpans(const SpanList& list, std::vector<const SpanRecord*> spans);
/// They come in order of application. Throws StorageFailure, but leaves it to the caller to check their ids.
/// It ends before the first application that `stopsAt` accepts.
SpanList decodeSpans(std::string_view bytes, const std::function<bool(std::uint32_t)>& stopsAt = {});

} // namespace yarnscope
