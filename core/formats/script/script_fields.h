#pragma once

#include "core/model/result.h"

#include <simdjson.h>

#include <limits>
#include <optional>
#include <vector>

namespace yarnscope {

/// The fields of one script line. Reading goes on after a fault, with empty values, and the first fault is kept.
class ScriptFields {
public:
    using Value = simdjson::dom::element;

    struct Field {
        std::string_view key;
        Value value;
    };

    void reset(simdjson::dom::object line)
    {
        m_unread.clear();
        m_fault.reset();
        for (const auto [key, value] : line) {
            m_unread.push_back({key, value});
        }
    }

    /// A null counts as absent.
    std::optional<Field> optional(std::string_view key)
    {
        std::optional<Field> found;
        for (const Field& field : m_unread) {
            if (field.key == key && !field.value.is_null()) {
                if (found) {
                    fail(phrase("Script", "\"%1\" is given twice.").arg(std::string(key)));
                }
                found = field;
            }
        }
        std::erase_if(m_unread, [key](const Field& field) { return field.key == key; });
        return found;
    }

    std::optional<Field> required(std::string_view key)
    {
        const std::optional<Field> found = optional(key);
        if (!found) {
            fail(phrase("Script", "\"%1\" is missing.").arg(std::string(key)));
        }
        return found;
    }

    template <class Number>
    std::optional<Number> integer(const std::optional<Field>& field, Number least = std::numeric_limits<Number>::min(),
                                  Number most = std::numeric_limits<Number>::max())
    {
        if (!field) {
            return std::nullopt;
        }
        std::int64_t number = 0;
        if (field->value.get(number) == simdjson::SUCCESS && number >= least && number <= most) {
            return static_cast<Number>(number);
        }
        refuse(*field, phrase("Script", "\"%3\" must be a whole number from %1 to %2, not %4.").arg(least).arg(most));
        return std::nullopt;
    }

    std::optional<std::string_view> text(const std::optional<Field>& field)
    {
        return as<std::string_view>(field, phrase("Script", "\"%1\" must be a string, not %2."));
    }

    std::optional<bool> boolean(const std::optional<Field>& field)
    {
        return as<bool>(field, phrase("Script", "\"%1\" must be true or false, not %2."));
    }

    /// Calls `visit` with each field of an object.
    void forEachField(const std::optional<Field>& field, auto visit)
    {
        if (const auto object =
                as<simdjson::dom::object>(field, phrase("Script", "\"%1\" must be an object, not %2."))) {
            for (const auto [key, value] : *object) {
                visit(Field{key, value});
            }
        }
    }

    /// Calls `visit` with each element of an array, under the array's key.
    void forEachElement(const std::optional<Field>& field, auto visit)
    {
        if (const auto array = as<simdjson::dom::array>(field, phrase("Script", "\"%1\" must be an array, not %2."))) {
            for (const Value value : *array) {
                visit(Field{field->key, value});
            }
        }
    }

    /// Fails with the field's key and value as the next two arguments of `cause`.
    void refuse(const Field& field, Phrase cause)
    {
        constexpr std::size_t longestQuote = 60;
        std::string value = simdjson::minify(field.value);
        if (value.size() > longestQuote) {
            value = value.substr(0, longestQuote) + "…";
        }
        fail(std::move(cause).arg(std::string(field.key)).arg(std::move(value)));
    }

    void fail(Phrase cause)
    {
        if (!m_fault) {
            m_fault = std::move(cause);
        }
    }

    [[nodiscard]] const std::optional<Phrase>& fault() const { return m_fault; }
    [[nodiscard]] const std::vector<Field>& unread() const { return m_unread; }

private:
    template <class Type>
    std::optional<Type> as(const std::optional<Field>& field, Phrase wrongType)
    {
        if (!field) {
            return std::nullopt;
        }
        if (Type value{}; field->value.get(value) == simdjson::SUCCESS) {
            return value;
        }
        refuse(*field, std::move(wrongType));
        return std::nullopt;
    }

    std::vector<Field> m_unread;
    std::optional<Phrase> m_fault;
};

} // namespace yarnscope
