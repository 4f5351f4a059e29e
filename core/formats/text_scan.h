#pragma once

#include <optional>
#include <string_view>

/// Finding places in a text whose lines end in "\n".
namespace yarnscope {

/// Text that was copied from a web page has these for spaces.
inline constexpr const char* noBreakSpace = "\xC2\xA0";

/// Removes the first line from `rest`, and returns it without its line break.
std::string_view takeLine(std::string_view& rest);

int lineBreaksIn(std::string_view text);

/// Lines count from 1.
int lineAt(std::string_view text, std::size_t offset);

/// Where the JSON string, object or array that `text` starts with closes, if it does.
std::optional<std::size_t> endOfJsonValue(std::string_view text);

/// Whether the regular expression is found in the text. `^` and `$` stand for the ends of any line.
bool containsPattern(std::string_view text, const char* pattern);

} // namespace yarnscope
