#pragma once

#include "core/model/result.h"

#include <memory>
#include <vector>

namespace yarnscope {

inline constexpr std::size_t maxYamlBytes = std::size_t{16} << 20U;
inline constexpr std::size_t maxYamlDepth = 32;
/// With every alias written out.
inline constexpr std::size_t maxYamlValues = 2'000'000;
inline constexpr std::size_t maxYamlExpandedBytes = std::size_t{64} << 20U;

/// A YAML value that remembers where it stood. Merge keys (<<) have been applied, and no key occurs twice.
struct YamlTree {
    enum class Kind : std::uint8_t { Empty, Text, List, Map };

    Kind kind = Kind::Empty;
    int line = 0;
    int column = 0;
    std::string text;
    /// Of a list, its items. Of a map, key and value in turn.
    std::vector<std::shared_ptr<const YamlTree>> children;
};

/// Reads one document. `file` is for errors.
Result<std::shared_ptr<const YamlTree>> parseYaml(const std::string& text, const std::string& file);

} // namespace yarnscope
