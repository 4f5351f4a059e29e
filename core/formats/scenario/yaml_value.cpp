#include "core/formats/scenario/yaml_value.h"

#include "core/formats/scenario/likely_word.h"
#include "core/formats/scenario/quantities.h"
#include "core/model/text.h"

namespace yarnscope {

const std::string& YamlValue::text() const
{
    if (kind() == YamlTree::Kind::Empty) {
        refuse(phrase("Scenario", "A value is missing here."));
    }
    if (kind() != YamlTree::Kind::Text) {
        refuse(phrase("Scenario", "A single value belongs here, not a list or keys."));
    }
    return m_tree->text;
}

const std::string& YamlValue::name() const
{
    if (trimmed(text()).empty()) {
        refuse(phrase("Scenario", "A name cannot be empty."));
    }
    return text();
}

bool YamlValue::flag() const
{
    const std::string word = asciiLowercase(text());
    if (word != "true" && word != "yes" && word != "false" && word != "no") {
        refuse(phrase("Scenario", "“%1” is neither true nor false.").arg(text()));
    }
    return word == "true" || word == "yes";
}

std::int64_t YamlValue::wholeNumber(std::int64_t least, std::int64_t most) const
{
    return orRefuse(parseWholeNumber(text(), least, most, origin()));
}

Millis YamlValue::duration() const
{
    return orRefuse(parseDuration(text(), origin()));
}

std::int64_t YamlValue::memory() const
{
    return orRefuse(parseMemory(text(), origin()));
}

double YamlValue::share() const
{
    return orRefuse(parseShare(text(), origin()));
}

std::size_t YamlValue::positionIn(const Words& choices) const
{
    const auto found = std::ranges::find(choices, asciiLowercase(text()));
    if (found == choices.end()) {
        refuse(phrase("Scenario", "“%1” is not one of: %2.").arg(text()).arg(commaSeparated(choices)));
    }
    return found - choices.begin();
}

std::vector<YamlValue> YamlValue::items() const
{
    std::vector<YamlValue> items;
    if (kind() == YamlTree::Kind::List) {
        for (const auto& child : m_tree->children) {
            items.emplace_back(*child, *m_file);
        }
    } else if (kind() != YamlTree::Kind::Empty) {
        items.push_back(*this);
    }
    return items;
}

std::vector<std::string> YamlValue::names() const
{
    std::vector<std::string> names;
    for (const YamlValue& item : items()) {
        names.push_back(item.name());
    }
    return names;
}

std::vector<std::pair<YamlValue, YamlValue>> YamlValue::entries() const
{
    if (kind() != YamlTree::Kind::Map && kind() != YamlTree::Kind::Empty) {
        refuse(phrase("Scenario", "Keys with values belong here, written as “key: value”."));
    }
    std::vector<std::pair<YamlValue, YamlValue>> entries;
    for (std::size_t at = 0; at < m_tree->children.size(); at += 2) {
        const YamlValue key(*m_tree->children[at], *m_file);
        YamlValue value(*m_tree->children[at + 1], *m_file);
        if (value.kind() == YamlTree::Kind::Empty) {
            value.m_place = key.m_tree;
        }
        entries.emplace_back(key, value);
    }
    return entries;
}

void YamlValue::allowOnly(const Words& keys) const
{
    for (const auto& entry : entries()) {
        const YamlValue& key = entry.first;
        if (std::ranges::count(keys, key.text()) != 0) {
            continue;
        }
        if (const auto likely = likelyWord(key.text(), keys)) {
            key.refuse(
                phrase("Scenario", "Unknown key “%1”. Did you mean “%2”?").arg(key.text()).arg(std::string(*likely)));
        }
        key.refuse(
            phrase("Scenario", "Unknown key “%1”. The keys here are: %2.").arg(key.text()).arg(commaSeparated(keys)));
    }
}

std::optional<YamlValue> YamlValue::operator[](std::string_view key) const
{
    for (const auto& [name, value] : entries()) {
        if (name.text() == key) {
            return value;
        }
    }
    return std::nullopt;
}

YamlValue YamlValue::required(std::string_view key) const
{
    const auto value = (*this)[key];
    if (!value) {
        refuse(phrase("Scenario", "The key “%1” is missing here.").arg(std::string(key)));
    }
    return *value;
}

std::vector<YamlValue> YamlValue::itemsOf(std::string_view key) const
{
    const auto value = (*this)[key];
    return value ? value->items() : std::vector<YamlValue>();
}

} // namespace yarnscope
