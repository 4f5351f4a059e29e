#pragma once

#include "core/model/time.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

struct sqlite3;
struct sqlite3_stmt;

namespace yarnscope {

struct Blob {
    std::string_view bytes;
};

/// A prepared statement. Failures are thrown as StorageFailure.
class Statement {
public:
    Statement(sqlite3* database, std::string_view sql);

    /// Starts it afresh with these parameters.
    template <class... Values>
    Statement& with(const Values&... values)
    {
        reset();
        return andWith(values...);
    }

    /// Gives it further parameters.
    template <class... Values>
    Statement& andWith(const Values&... values)
    {
        (bind(++m_parameter, values), ...);
        return *this;
    }

    template <class... Values>
    void run(const Values&... values)
    {
        with(values...).next();
    }

    /// Moves to the next row, if there is one.
    bool next();

    /// Takes the row's columns from the left, going on where the last call stopped.
    template <class... Values>
    void read(Values&... values)
    {
        (fetch(m_column++, values), ...);
    }

    template <class Value>
    Value take()
    {
        Value value{};
        read(value);
        return value;
    }

private:
    template <class Value>
    static constexpr bool isInteger = std::is_integral_v<Value> || std::is_enum_v<Value>;

    void reset();
    void bindNull(int position);
    void bindInteger(int position, std::int64_t value);
    void bind(int position, std::string_view text);
    void bind(int position, const std::string& text) { bind(position, std::string_view(text)); }
    void bind(int position, const char* text) { bind(position, std::string_view(text)); }
    void bind(int position, Blob blob);
    void bind(int position, float value);
    void bind(int position, Millis time) { bindInteger(position, time.count()); }

    template <class Value>
        requires isInteger<Value>
    void bind(int position, Value value)
    {
        bindInteger(position, static_cast<std::int64_t>(value));
    }

    template <class Value>
    void bind(int position, const std::optional<Value>& value)
    {
        value ? bind(position, *value) : bindNull(position);
    }

    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    void fetch(int column, std::string& bytes) const;
    void fetch(int column, float& value) const;
    void fetch(int column, Millis& time) const;

    template <class Value>
        requires isInteger<Value>
    void fetch(int column, Value& value) const
    {
        value = static_cast<Value>(integer(column));
    }

    template <class Value>
    void fetch(int column, std::optional<Value>& value) const
    {
        isNull(column) ? value.reset() : fetch(column, value.emplace());
    }

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
    int m_parameter = 0;
    int m_column = 0;
};

/// A connection, used by one thread at a time.
class Database {
public:
    enum class Access : std::uint8_t { Read, Write, Create };

    Database(const std::string& path, Access access);

    void execute(const std::string& sql);
    /// False, without waiting, if another connection is in the way.
    [[nodiscard]] bool executeUnlessLocked(const std::string& sql);
    [[nodiscard]] Statement prepare(std::string_view sql) const { return {m_connection.get(), sql}; }
    [[nodiscard]] std::int64_t lastRowId() const;
    /// Replaces all that `target` holds.
    void copyTo(Database& target) const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

} // namespace yarnscope
