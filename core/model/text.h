#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace yarnscope {

/// Without the ASCII spaces and control characters at both ends, as Java trims.
std::string_view trimmed(std::string_view text);

/// The trimmed parts between separators, leaving out empty ones.
std::vector<std::string> splitList(std::string_view text, char separator = ',');

std::string asciiLowercase(std::string_view text);

} // namespace yarnscope
