#include "core/recording/file/write_lock.h"

#include "core/recording/storage/storage_failure.h"

#include <filesystem>

namespace yarnscope {

WriteLock::WriteLock(const std::string& path) : m_path(path + "-lock"), m_database(m_path, Database::Access::Create)
{
    // One who has just let go has removed the file, and a lock on that would keep nobody away.
    std::error_code ignored;
    if (!m_database.executeUnlessLocked("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE") ||
        !std::filesystem::exists(m_path, ignored)) {
        throw StorageFailure(
            phrase("Recording", "Another yarnscope is writing this file. Stop that first, or choose another name."));
    }
}

WriteLock::~WriteLock()
{
    std::error_code ignored;
    if (std::filesystem::is_empty(m_path, ignored)) {
        std::filesystem::remove(m_path, ignored);
    }
}

} // namespace yarnscope
