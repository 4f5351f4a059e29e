#pragma once

#include <optional>
#include <span>
#include <string>

namespace yarnscope {

/// The known word that was probably meant: a near spelling, or the usual word for the same thing.
std::optional<std::string_view> likelyWord(std::string_view written, std::span<const std::string_view> known);

/// The words with commas between them, for an error that lists what exists.
std::string commaSeparated(std::span<const std::string_view> words);

} // namespace yarnscope
