#include "core/recording/file/pending_file.h"

#include "core/recording/storage/storage_failure.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <random>
#include <tuple>

namespace yarnscope {

namespace {

[[noreturn]] void failToWrite(const std::error_code& error)
{
    throw StorageFailure(phrase("Recording", "The file cannot be written: %1.").arg(error.message()));
}

/// SQLite would take the journal of an earlier file for that of a later one with the same name.
void removeJournals(const std::string& path)
{
    std::error_code ignored;
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        std::filesystem::remove(path + suffix, ignored);
    }
}

} // namespace

Result<> checkIsUnused(const std::string& output, const std::vector<std::string>& used)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const auto identity = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    const fs::path wanted = identity(output);
    for (const std::string& path : used) {
        if (fs::equivalent(path, output, ignored) || (!wanted.empty() && identity(path) == wanted)) {
            return failure(
                {.file = output},
                phrase("Recording", "This file is already in use as an input or another output, and would be lost."));
        }
    }
    return {};
}

PendingFile::PendingFile(const std::string& destination, const std::vector<std::string>& inputs)
{
    if (const Result<> unused = checkIsUnused(destination, inputs); !unused) {
        throw StorageFailure(unused.error().text);
    }
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(destination, error);
    if (destination.empty() || (fs::exists(status) && !fs::is_regular_file(status))) {
        throw StorageFailure(phrase("Recording", "This is not the name of an ordinary file."));
    }
    if (fs::exists(status) && (status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        failToWrite(std::make_error_code(std::errc::permission_denied));
    }
    // A link stays a link, and what it points to is replaced.
    m_destination = fs::weakly_canonical(destination, error).string();
    if (error) {
        failToWrite(error);
    }
    // This comes first, since it tells best why a folder cannot be written.
    startAfresh();
    try {
        m_lock.emplace(m_destination);
    } catch (const StorageFailure&) {
        discard();
        throw;
    }
}

PendingFile::~PendingFile()
{
    discard();
}

void PendingFile::discard() const
{
    if (std::error_code ignored; !m_path.empty()) {
        std::filesystem::remove(m_path, ignored);
        removeJournals(m_path);
    }
}

void PendingFile::startAfresh()
{
    namespace fs = std::filesystem;
    discard();
    m_path = m_destination + '.' + std::to_string(std::random_device{}()) + ".part";
    std::FILE* file = std::fopen(m_path.c_str(), "wbx");
    if (!file || std::fclose(file) != 0) {
        failToWrite({errno, std::generic_category()});
    }
    std::error_code ignored;
    if (const fs::file_status status = fs::status(m_destination, ignored); fs::exists(status)) {
        fs::permissions(m_path, status.permissions(), ignored);
    }
}

void PendingFile::moveIntoPlace()
{
    std::error_code error;
    // The journals go first, so that they never meet the new file. What they hold stays with the old one until then.
    if (std::filesystem::exists(m_destination + "-wal", error)) {
        std::ignore = guarded(m_destination, [this] {
            return Database(m_destination, Database::Access::Write).executeUnlessLocked("PRAGMA wal_checkpoint");
        });
    }
    removeJournals(m_destination);
    std::filesystem::rename(m_path, m_destination, error);
    if (error) {
        failToWrite(error);
    }
}

} // namespace yarnscope
