#pragma once

#include "core/formats/input_fault.h"
#include "core/formats/scenario/yaml_tree.h"
#include "core/model/time.h"

#include <functional>
#include <optional>

namespace yarnscope {

using Words = std::vector<std::string_view>;

/// A value in a scenario, read as the type that its key calls for. Anything else throws an InputFault that says where.
class YamlValue {
public:
    /// Both must outlive the value.
    YamlValue(const YamlTree& tree, const std::string& file) : m_tree(&tree), m_place(&tree), m_file(&file) {}

    [[nodiscard]] Origin origin() const { return {*m_file, m_place->line, m_place->column}; }
    [[noreturn]] void refuse(Phrase cause) const { refuseInput(origin(), std::move(cause)); }

    [[nodiscard]] YamlTree::Kind kind() const { return m_tree->kind; }
    [[nodiscard]] const std::string& text() const;
    /// Text that is not empty.
    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] std::int64_t wholeNumber(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] Millis duration() const;
    [[nodiscard]] std::int64_t memory() const;
    [[nodiscard]] double share() const;

    /// The position of the text among `choices`, as the enumeration that lists them in that order.
    template <class Enum>
    [[nodiscard]] Enum choice(const Words& choices) const
    {
        return static_cast<Enum>(positionIn(choices));
    }

    /// A single value counts as a list of one.
    [[nodiscard]] std::vector<YamlValue> items() const;
    [[nodiscard]] std::vector<std::string> names() const;
    /// Keys and their values.
    [[nodiscard]] std::vector<std::pair<YamlValue, YamlValue>> entries() const;

    /// Refuses a map that has any other key, with the one that was probably meant.
    void allowOnly(const Words& keys) const;
    [[nodiscard]] std::optional<YamlValue> operator[](std::string_view key) const;
    [[nodiscard]] YamlValue required(std::string_view key) const;
    /// The items under a key that may be missing.
    [[nodiscard]] std::vector<YamlValue> itemsOf(std::string_view key) const;

    /// Leaves `target` as it is if the key is missing.
    template <class Target, class Read, class... Arguments>
    void readInto(Target& target, std::string_view key, Read read, const Arguments&... arguments) const
    {
        if (const auto value = (*this)[key]) {
            target = std::invoke(read, *value, arguments...);
        }
    }

private:
    [[nodiscard]] std::size_t positionIn(const Words& choices) const;

    const YamlTree* m_tree;
    /// Where to point: a missing value has no place of its own, so its key stands in.
    const YamlTree* m_place;
    const std::string* m_file;
};

} // namespace yarnscope
