#pragma once

#include "core/model/result.h"

#include <functional>
#include <vector>

namespace yarnscope {

/// The lines around the one that a fact came from.
struct SourceExcerpt {
    int firstLine = 1;
    std::vector<std::string> lines;
    /// An index into `lines`.
    std::size_t cited = 0;
};

inline constexpr int excerptLinesAround = 40;
inline constexpr std::size_t longestExcerptLine = 2000;

/// Of a line that is too long it keeps the part at the origin's column or, without one, at `subject`. It can take as
/// long as reading the file up to there; `cancelled` is asked often.
Result<SourceExcerpt> readSourceExcerpt(const Origin& origin, std::string_view subject,
                                        const std::function<bool()>& cancelled);

} // namespace yarnscope
