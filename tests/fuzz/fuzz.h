#pragma once

#include <string>
#include <string_view>

namespace yarnscope::fuzz {

/// Each program defines this. It may refuse the bytes, but must not crash, hang or leak.
void read(std::string_view bytes);

/// The path of a scratch file that holds the bytes, until the next call.
std::string fileOf(std::string_view bytes);

} // namespace yarnscope::fuzz
