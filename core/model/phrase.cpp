#include "core/model/phrase.h"

#include <array>
#include <charconv>

namespace yarnscope {

Phrase Phrase::arg(std::string text) &&
{
    arguments.push_back(std::move(text));
    return std::move(*this);
}

Phrase Phrase::arg(double number) &&
{
    constexpr int significantDigits = 6;
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general,
                                       significantDigits);
    return std::move(*this).arg(std::string(digits.data(), written.ptr));
}

std::string Phrase::fill(std::string_view pattern) const
{
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const std::size_t digit = pattern.substr(i).starts_with("%L") ? i + 2 : i + 1;
        const int number = pattern[i] == '%' && digit < pattern.size() ? pattern[digit] - '0' : 0;
        if (number >= 1 && number <= 9 && static_cast<std::size_t>(number) <= arguments.size()) {
            text += arguments[number - 1];
            i = digit;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

} // namespace yarnscope
