#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>

namespace yarnscope {

/// Appends one JSON object to a text, field by field. The closing brace comes with close().
class JsonObject {
public:
    explicit JsonObject(std::string& out) : m_out(out) { m_out += '{'; }

    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& boolean(std::string_view key, bool value);
    /// NaN and the infinities become strings, as in Hadoop's JSON.
    JsonObject& real(std::string_view key, float value);

    JsonObject& integer(std::string_view key, std::integral auto value)
    {
        std::array<char, 24> digits{};
        field(key).append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr);
        return *this;
    }

    /// Starts a field and returns the text, for the caller to append the value to.
    std::string& field(std::string_view key);

    void close() { m_out += '}'; }
    void closeLine() { m_out += "}\n"; }

private:
    std::string& m_out;
    bool m_empty = true;
};

} // namespace yarnscope
