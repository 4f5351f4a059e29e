#pragma once

#include "core/recording/storage/database.h"

namespace yarnscope {

/// Keeps a second writer, in this program or another, away from a path. It is SQLite's lock on an empty file beside
/// that path, so it ends with the process, however that ends.
class WriteLock {
public:
    /// Throws StorageFailure if another has it.
    explicit WriteLock(const std::string& path);
    WriteLock(const WriteLock&) = delete;
    WriteLock& operator=(const WriteLock&) = delete;
    ~WriteLock();

private:
    std::string m_path;
    Database m_database;
};

} // namespace yarnscope
