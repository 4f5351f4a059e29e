#pragma once

#include "core/model/result.h"

#include <string_view>

namespace yarnscope {

enum class InputKind : std::uint8_t {
    Scenario,
    Configuration,
    Trace,
    /// Of a ResourceManager.
    Log,
    /// Saved from REST, JMX, Timeline or Application History.
    Reply,
    Recording,
};

/// Goes by the content, of which the first 64 KiB are enough. The name counts only where that says nothing, so that a
/// damaged file meets the reader that can point at the damage. Files of other kinds fail with what they are.
Result<InputKind> recogniseInput(std::string_view text, const std::string& file);

} // namespace yarnscope
