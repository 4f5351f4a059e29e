#pragma once

#include <concepts>
#include <string>
#include <vector>

namespace yarnscope {

/// A translatable sentence from code that has no Qt: the source text with %1, %2…, and what fills them.
struct Phrase {
    const char* context = "";
    const char* source = "";
    std::vector<std::string> arguments;

    [[nodiscard]] Phrase arg(std::string text) &&;
    [[nodiscard]] Phrase arg(double number) &&;
    [[nodiscard]] Phrase arg(std::integral auto number) && { return std::move(*this).arg(std::to_string(number)); }

    /// Puts the arguments into `source` or its translation, in one pass, so that a user's "%1" stays text.
    [[nodiscard]] std::string fill(std::string_view pattern) const;
    [[nodiscard]] std::string english() const { return fill(source); }
};

/// Give both as literals: lupdate collects them by this function's name.
inline Phrase phrase(const char* context, const char* source)
{
    return {.context = context, .source = source};
}

} // namespace yarnscope
