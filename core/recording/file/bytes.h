#pragma once

#include "core/model/ids.h"
#include "core/model/observed.h"
#include "core/model/resource.h"
#include "core/model/time.h"

#include <map>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace yarnscope {

/// With zlib, whose checksum also reveals damage.
std::string compressed(std::string_view bytes);
std::string decompressed(std::string_view bytes);

/// Specialisations name a type's stored fields, once for both directions:
/// `static void of(auto& value, auto& archive) { archive(value.a, value.b); }`. They are part of the file format.
template <class Type>
struct Fields;

template <class Value>
inline constexpr bool isStoredAsInteger = std::is_integral_v<Value> || std::is_enum_v<Value>;

/// Writes values as zigzag varints.
class Encoder {
public:
    template <class... Values>
    void operator()(const Values&... values)
    {
        (put(values), ...);
    }

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

private:
    void putInteger(std::int64_t value);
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
    /// Neighbours are alike, so each is stored as its difference from the one before.
    ContainerId m_lastContainer;
};

/// Reads what Encoder wrote, and throws StorageFailure where the bytes cannot be that.
class Decoder {
public:
    explicit Decoder(std::string bytes = {}) : m_bytes(std::move(bytes)) {}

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

    /// A number of elements that follow.
    std::size_t takeCount();

    void append(std::string_view bytes) { m_bytes += bytes; }
    [[nodiscard]] const std::string& bytes() const { return m_bytes; }
    [[nodiscard]] bool atEnd() const { return m_offset == m_bytes.size(); }

private:
    std::int64_t getInteger();
    void get(Millis& time) { time = Millis(getInteger()); }
    void get(float& value);
    void get(std::string& text);
    void get(Resource& resource);
    void get(ApplicationId& id) { (*this)(id.clusterTimestamp, id.number); }
    void get(ContainerId& id);

    template <class Value>
    void get(Value& value)
    {
        if constexpr (isStoredAsInteger<Value>) {
            value = static_cast<Value>(getInteger());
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
    ContainerId m_lastContainer;
};

/// Differences that wrap, so that any two values have one.
constexpr std::int64_t wrappingMinus(std::int64_t left, std::int64_t right)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) - static_cast<std::uint64_t>(right));
}

constexpr std::int64_t wrappingPlus(std::int64_t left, std::int64_t right)
{
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(left) + static_cast<std::uint64_t>(right));
}

} // namespace yarnscope
