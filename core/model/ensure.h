#pragma once

namespace yarnscope {

[[noreturn]] void invariantBroken(const char* condition, const char* file, int line);

} // namespace yarnscope

/// Stops the program, in release builds too. Only for our own faults: bad input returns an Error.
#define ENSURE(condition) ((condition) ? void() : yarnscope::invariantBroken(#condition, __FILE__, __LINE__))
