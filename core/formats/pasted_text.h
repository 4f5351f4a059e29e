#pragma once

#include <string>

namespace yarnscope {

/// Empties the lines that come of pasting: a Markdown fence and all outside it, and comments or a shell's prompt above
/// JSON, XML or an HTTP reply. The other lines keep their numbers.
std::string withoutPasteMarks(std::string text);

} // namespace yarnscope
