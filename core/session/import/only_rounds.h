#pragma once

#include "core/model/result.h"

#include <optional>
#include <vector>

namespace yarnscope {

class Reader;

/// A note for a recording that has Hadoop's round tables and nothing to chart. It throws StorageFailure.
std::optional<Notice> noteIfOnlyRounds(const Reader& reader);

/// Whether that note is among these.
bool saysOnlyRounds(const std::vector<Notice>& notes);

} // namespace yarnscope
