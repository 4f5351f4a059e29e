#pragma once

#include "core/model/result.h"
#include "core/session/moment_text.h"

#include <optional>

namespace yarnscope {

/// These leave `target` alone if the option was not given.
Result<> readTimeOption(const char* option, const std::optional<std::string>& text, std::optional<GivenTime>& target);
Result<> readDurationOption(const char* option, const std::optional<std::string>& text, std::optional<Millis>& target);

} // namespace yarnscope
