#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yarnscope {

/// The parts, one after another, as a Zstandard frame, whose checksum also reveals damage. Each part of some length
/// gets a code of its own, so keep unlike data apart.
std::string compressed(std::span<const std::string_view> parts);
/// Throws StorageFailure.
std::string decompressed(std::string_view bytes);

} // namespace yarnscope
