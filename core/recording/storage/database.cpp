#include "core/recording/storage/database.h"

#include "core/recording/storage/checked_values.h"
#include "core/recording/storage/storage_failure.h"

#include <sqlite3.h>

#include <filesystem>

namespace yarnscope {

namespace {

constexpr int patienceMs = 10'000;

void checkSqlite(sqlite3* database, int status)
{
    if (status == SQLITE_OK) {
        return;
    }
    requireIntact(status != SQLITE_CORRUPT && status != SQLITE_NOTADB);
    if (status == SQLITE_FULL) {
        throw StorageFailure(phrase("Recording", "The file cannot be written: the disk is full."));
    }
    // SQLite's own words are only "disk I/O error".
    if (status == SQLITE_IOERR && database && sqlite3_extended_errcode(database) == SQLITE_IOERR_WRITE) {
        throw StorageFailure(
            phrase("Recording",
                   "The file cannot be written: it has reached a size limit or a quota, or the disk is failing."));
    }
    throw StorageFailure(phrase("Recording", "The recording cannot be used: %1.")
                             .arg(database ? sqlite3_errmsg(database) : sqlite3_errstr(status)));
}

/// SQLite takes a null pointer for NULL, which an empty view may hold.
const char* nonNull(std::string_view bytes)
{
    return bytes.empty() ? "" : &bytes.front();
}

} // namespace

Statement::Statement(sqlite3* database, std::string_view sql) : m_statement(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* statement = nullptr;
    checkSqlite(database, sqlite3_prepare_v2(database, sql.data(), static_cast<int>(sql.size()), &statement, nullptr));
    m_statement.reset(statement);
}

bool Statement::next()
{
    m_column = 0;
    const int status = sqlite3_step(m_statement.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        checkSqlite(sqlite3_db_handle(m_statement.get()), status);
    }
    return status == SQLITE_ROW;
}

void Statement::reset()
{
    m_parameter = 0;
    sqlite3_reset(m_statement.get());
}

void Statement::bindNull(int position)
{
    checkSqlite(nullptr, sqlite3_bind_null(m_statement.get(), position));
}

void Statement::bindInteger(int position, std::int64_t value)
{
    checkSqlite(nullptr, sqlite3_bind_int64(m_statement.get(), position, value));
}

void Statement::bind(int position, std::string_view text)
{
    checkSqlite(nullptr, sqlite3_bind_text64(m_statement.get(), position, nonNull(text), text.size(), SQLITE_TRANSIENT,
                                             SQLITE_UTF8));
}

void Statement::bind(int position, Blob blob)
{
    checkSqlite(nullptr, sqlite3_bind_blob64(m_statement.get(), position, nonNull(blob.bytes), blob.bytes.size(),
                                             SQLITE_TRANSIENT));
}

void Statement::bind(int position, float value)
{
    checkSqlite(nullptr, sqlite3_bind_double(m_statement.get(), position, value));
}

void Statement::fetch(int column, float& value) const
{
    value = static_cast<float>(sqlite3_column_double(m_statement.get(), column));
}

void Statement::fetch(int column, Millis& time) const
{
    time = checkedTime(integer(column));
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

std::int64_t Statement::integer(int column) const
{
    return sqlite3_column_int64(m_statement.get(), column);
}

void Statement::fetch(int column, std::string& bytes) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    bytes.assign(data ? data : "", static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column)));
}

Database::Database(const std::string& path, Access access) : m_connection(nullptr, sqlite3_close_v2)
{
    const int mode = access == Access::Read
                         ? SQLITE_OPEN_READONLY
                         : SQLITE_OPEN_READWRITE | (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
    // SQLite gives some relative names a meaning of their own, such as ":memory:".
    std::error_code ignored;
    const std::string absolute = std::filesystem::absolute(path, ignored).string();
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(absolute.c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(connection);
    checkSqlite(connection, status);
    sqlite3_busy_timeout(connection, patienceMs);
    // A file may come from a stranger, so its schema gets no powers, and its pages are checked as they are read.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    if (access == Access::Read) {
        execute("PRAGMA cell_size_check = ON");
    }
}

bool Database::executeUnlessLocked(const std::string& sql)
{
    sqlite3_busy_timeout(m_connection.get(), 0);
    const int status = sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr);
    sqlite3_busy_timeout(m_connection.get(), patienceMs);
    checkSqlite(m_connection.get(), status == SQLITE_BUSY ? SQLITE_OK : status);
    return status == SQLITE_OK;
}

void Database::execute(const std::string& sql)
{
    checkSqlite(m_connection.get(), sqlite3_exec(m_connection.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

std::int64_t Database::lastRowId() const
{
    return sqlite3_last_insert_rowid(m_connection.get());
}

void Database::copyTo(Database& target) const
{
    sqlite3* destination = target.m_connection.get();
    sqlite3_backup* backup = sqlite3_backup_init(destination, "main", m_connection.get(), "main");
    if (!backup) {
        checkSqlite(destination, sqlite3_errcode(destination));
    }
    const int status = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    checkSqlite(destination, status == SQLITE_DONE ? SQLITE_OK : status);
}

} // namespace yarnscope
