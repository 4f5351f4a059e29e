#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/resource.h"
#include "core/model/time.h"
#include "core/recording/storage/checked_values.h"
#include "core/recording/storage/columns.h"

#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace yarnscope {

/// Specialisations name a type's stored fields, once for both directions:
/// `static void of(auto& value, auto& archive) { archive(value.a, value.b); }`. They are part of the file format.
template <class Type>
struct Fields;

template <class Value>
inline constexpr bool isStoredAsInteger = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// Writes values as zigzag varints. Like values compress better together, so it can also sort them into columns.
class Encoder {
public:
    /// How much had been written at some time.
    struct Progress {
        std::vector<std::size_t> columns;
        std::size_t bytes = 0;
    };

    explicit Encoder(std::size_t columns = 0) : m_columns(columns) {}

    template <class... Values>
    void operator()(const Values&... values)
    {
        (put(values), ...);
    }

    template <class Value>
    void column(std::size_t index, Value value)
    {
        m_columns[index].push_back(static_cast<std::int64_t>(value));
    }

    /// The first `width` integers of these values go to one column each, from `first` on.
    template <class... Values>
    void row(std::size_t first, std::size_t width, const Values&... values)
    {
        m_nextColumn = first;
        m_endColumn = first + width;
        (put(values), ...);
        m_endColumn = 0;
    }

    /// What is in no column, uncompressed.
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    /// All, compressed, for Decoder::unpack().
    [[nodiscard]] std::string packed() const { return packedSince({}); }
    [[nodiscard]] std::string packedSince(const Progress& progress) const;
    [[nodiscard]] Progress progress() const;

private:
    void putInteger(std::int64_t value)
    {
        m_nextColumn < m_endColumn ? column(m_nextColumn++, value) : appendVarint(m_bytes, toZigzag(value));
    }

    void put(Millis time) { putInteger(time.count()); }
    void put(float value);
    void put(const std::string& text);
    void put(const Resource& resource);
    void put(const ApplicationId& id) { (*this)(id.clusterTimestamp, id.number); }
    void put(const ContainerId& id);

    template <class Value>
    void put(const Value& value)
    {
        if constexpr (isStoredAsInteger<Value>) {
            putInteger(static_cast<std::int64_t>(value));
        } else {
            Fields<Value>::of(value, *this);
        }
    }

    template <class Value>
    void put(const std::optional<Value>& value)
    {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }

    template <class Value>
    void put(const Rare<Value>& value)
    {
        put(value != nullptr);
        if (value) {
            put(*value);
        }
    }

    template <class Value>
    void put(const std::vector<Value>& values)
    {
        put(values.size());
        for (const Value& value : values) {
            put(value);
        }
    }

    template <class Key, class Value>
    void put(const std::map<Key, Value>& entries)
    {
        put(entries.size());
        for (const auto& [key, value] : entries) {
            (*this)(key, value);
        }
    }

    std::string m_bytes;
    std::vector<std::vector<std::int64_t>> m_columns;
    std::size_t m_nextColumn = 0;
    std::size_t m_endColumn = 0;
    /// Neighbours are alike, so each is stored as its difference from the one before.
    ContainerId m_lastContainer;
};

/// Reads what Encoder wrote, and throws StorageFailure where the bytes cannot be that.
class Decoder {
public:
    explicit Decoder(std::string bytes = {}) : m_bytes(std::move(bytes)) {}
    Decoder(std::string_view packed, std::size_t columns) { unpack(packed, columns); }

    /// Goes on with what Encoder::packed() gave.
    void unpack(std::string_view packed, std::size_t columns);

    template <class... Values>
    void operator()(Values&... values)
    {
        (get(values), ...);
    }

    template <class Value>
    Value take()
    {
        Value value{};
        get(value);
        return value;
    }

    template <class Value = std::int64_t>
    Value column(std::size_t index)
    {
        return checkedValue<Value>(m_columns[index].take(m_bytes));
    }

    template <class... Values>
    void row(std::size_t first, std::size_t width, Values&... values)
    {
        m_nextColumn = first;
        m_endColumn = first + width;
        (get(values), ...);
        m_endColumn = 0;
    }

    /// A number of elements that follow.
    std::size_t takeCount();
    [[nodiscard]] std::size_t leftIn(std::size_t column) const
    {
        return column < m_columns.size() ? m_columns[column].firstEnd - m_columns[column].first : 0;
    }

private:
    std::int64_t getInteger()
    {
        return m_nextColumn < m_endColumn ? column(m_nextColumn++) : fromZigzag(takeVarint(m_bytes, m_offset));
    }

    void get(Millis& time) { time = checkedTime(getInteger()); }
    void get(float& value);
    void get(std::string& text);
    void get(Resource& resource);
    void get(ApplicationId& id) { (*this)(id.clusterTimestamp, id.number); }
    void get(ContainerId& id);

    template <class Value>
    void get(Value& value)
    {
        if constexpr (isStoredAsInteger<Value>) {
            value = checkedValue<Value>(getInteger());
        } else {
            Fields<Value>::of(value, *this);
        }
    }

    template <class Value>
    void get(std::optional<Value>& value)
    {
        take<bool>() ? get(value.emplace()) : value.reset();
    }

    template <class Value>
    void get(Rare<Value>& value)
    {
        value = take<bool>() ? Rare(take<Value>()) : Rare<Value>();
    }

    template <class Value>
    void get(std::vector<Value>& values)
    {
        values.clear();
        for (std::size_t left = takeCount(); left > 0; --left) {
            get(values.emplace_back());
        }
    }

    template <class Key, class Value>
    void get(std::map<Key, Value>& entries)
    {
        entries.clear();
        for (std::size_t left = takeCount(); left > 0; --left) {
            get(entries[take<Key>()]);
        }
    }

    std::string m_bytes;
    std::size_t m_offset = 0;
    std::vector<ColumnCursor> m_columns;
    std::size_t m_nextColumn = 0;
    std::size_t m_endColumn = 0;
    ContainerId m_lastContainer;
};

} // namespace yarnscope
