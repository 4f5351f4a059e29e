#include "core/formats/script/json_object.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace yarnscope {
namespace {

void appendJsonString(std::string& out, std::string_view text)
{
    const auto isSpecial = [](unsigned char character) {
        return character < ' ' || character == '"' || character == '\\';
    };
    out += '"';
    while (true) {
        const std::size_t plain = std::ranges::find_if(text, isSpecial) - text.begin();
        out.append(text.substr(0, plain));
        if (plain == text.size()) {
            break;
        }
        const auto special = static_cast<unsigned char>(text[plain]);
        if (special < ' ') {
            constexpr std::string_view hex = "0123456789abcdef";
            out.append("\\u00").append({hex[special / 16], hex[special % 16]});
        } else {
            out.append({'\\', text[plain]});
        }
        text.remove_prefix(plain + 1);
    }
    out += '"';
}

} // namespace

JsonObject& JsonObject::text(std::string_view key, std::string_view value)
{
    appendJsonString(field(key), value);
    return *this;
}

JsonObject& JsonObject::boolean(std::string_view key, bool value)
{
    field(key) += value ? "true" : "false";
    return *this;
}

JsonObject& JsonObject::real(std::string_view key, float value)
{
    if (std::isnan(value)) {
        return text(key, "NaN");
    }
    if (std::isinf(value)) {
        return text(key, value > 0 ? "Infinity" : "-Infinity");
    }
    std::array<char, 32> digits{};
    const std::string_view number(digits.data(),
                                  std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
    field(key).append(number).append(number.find_first_of(".e") == std::string_view::npos ? ".0" : "");
    return *this;
}

std::string& JsonObject::field(std::string_view key)
{
    if (!std::exchange(m_empty, false)) {
        m_out += ',';
    }
    appendJsonString(m_out, key);
    return m_out += ':';
}

} // namespace yarnscope
