#pragma once

#include "core/model/fact_stream.h"

namespace yarnscope {

/// The same facts, read a few batches ahead on a thread of their own.
std::unique_ptr<FactStream> readingAhead(std::unique_ptr<FactStream> stream);

} // namespace yarnscope
