#include "core/config/property_reader.h"

#include "core/model/text.h"

#include <charconv>
#include <cmath>

namespace yarnscope {
namespace {

template <class Number, class... Format>
std::optional<Number> parseAllOf(std::string_view text, Format... format)
{
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, format...);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

template <class Integer>
std::optional<Integer> parseJavaInteger(std::string_view text)
{
    text = trimmed(text);
    const bool hexadecimal = text.starts_with("0x") || text.starts_with("0X");
    return hexadecimal ? parseAllOf<Integer>(text.substr(2), 16) : parseAllOf<Integer>(text);
}

/// A key that is missing, or was assumed, has no place of its own; then it is that of its closest relative.
Origin originNear(const Properties& properties, std::string prefix)
{
    while (prefix.size() > capacityKey("").size()) {
        for (auto entry = properties.lower_bound(prefix); entry != properties.end() && entry->first.starts_with(prefix);
             ++entry) {
            if (!entry->second.origin.file.empty()) {
                return entry->second.origin;
            }
        }
        prefix.pop_back();
        prefix.resize(prefix.rfind('.') + 1);
    }
    return {};
}

} // namespace

std::string capacityKey(std::string_view first, std::string_view second)
{
    std::string key(capacityPrefix);
    key += first;
    if (!second.empty()) {
        key.append(".").append(second);
    }
    return key;
}

template <class Real>
std::optional<Real> parseReal(std::string_view text)
{
    text = trimmed(text);
    if (!text.empty() && std::string_view("fFdD").find(text.back()) != std::string_view::npos) {
        text.remove_suffix(1);
    }
    const auto number = parseAllOf<Real>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

template std::optional<float> parseReal(std::string_view text);
template std::optional<double> parseReal(std::string_view text);

const Property* PropertyReader::find(const std::string& key) const
{
    for (const Properties* layer : {m_overrides, m_properties}) {
        if (layer != nullptr) {
            if (const auto found = layer->find(key); found != layer->end()) {
                return &found->second;
            }
        }
    }
    return nullptr;
}

std::optional<std::string> PropertyReader::text(const std::string& key)
{
    const Property* property = find(key);
    if (property == nullptr) {
        return std::nullopt;
    }
    m_read.insert(key);
    return property->value;
}

bool PropertyReader::boolean(const std::string& key, bool fallback)
{
    const std::string word = asciiLowercase(trimmed(text(key).value_or("")));
    // Hadoop takes the default for any other word, without a complaint.
    return word == "true" || (word != "false" && fallback);
}

template <class Number>
Number PropertyReader::number(const std::string& key, Number fallback)
{
    const auto given = text(key);
    if (!given) {
        return fallback;
    }
    if constexpr (std::is_integral_v<Number>) {
        if (const auto parsed = parseJavaInteger<Number>(*given)) {
            return *parsed;
        }
        refuse(key, phrase("Settings", "%1: \"%2\" is not a whole number, or is too large.").arg(*given));
    } else {
        if (const auto parsed = parseReal<Number>(*given)) {
            return *parsed;
        }
        refuse(key, phrase("Settings", "%1: \"%2\" is not a number.").arg(*given));
    }
    return fallback;
}

int PropertyReader::integer(const std::string& key, int fallback)
{
    return number(key, fallback);
}

std::int64_t PropertyReader::longInteger(const std::string& key, std::int64_t fallback)
{
    return number(key, fallback);
}

float PropertyReader::real(const std::string& key, float fallback)
{
    return number(key, fallback);
}

double PropertyReader::longReal(const std::string& key, double fallback)
{
    return number(key, fallback);
}

std::vector<std::string> PropertyReader::suffixesOf(const std::string& prefix) const
{
    std::set<std::string> suffixes;
    for (const Properties* layer : {m_overrides, m_properties}) {
        if (layer == nullptr) {
            continue;
        }
        for (auto entry = layer->lower_bound(prefix); entry != layer->end() && entry->first.starts_with(prefix);
             ++entry) {
            suffixes.insert(entry->first.substr(prefix.size()));
        }
    }
    return {suffixes.begin(), suffixes.end()};
}

void PropertyReader::refuse(const std::string& key, Phrase cause)
{
    if (m_fault) {
        return;
    }
    const Property* property = find(key);
    const bool hasPlace = property != nullptr && !property->origin.file.empty();
    cause.arguments.insert(cause.arguments.begin(), key);
    m_fault = Error{.origin = hasPlace ? property->origin : originNear(*m_properties, key), .text = std::move(cause)};
}

} // namespace yarnscope
