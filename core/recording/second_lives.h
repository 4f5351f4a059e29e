#pragma once

#include "core/recording/reader.h"

namespace yarnscope {

/// A new ResourceManager brings back the containers whose nodes had not yet heard of their end, so these have a row for
/// each life. This is Reader::forEachAllocation with the two as one.
void forEachContainerOnce(const Reader& reader, const std::function<void(const ContainerRecord&)>& visit);

} // namespace yarnscope
