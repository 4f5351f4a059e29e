#pragma once

#include "core/model/result.h"
#include "core/recording/file/write_lock.h"

#include <string>
#include <vector>

namespace yarnscope {

/// Fails if `output` is one of `used` under any name, even if it does not exist yet.
Result<> checkIsUnused(const std::string& output, const std::vector<std::string>& used);

/// An empty file beside its destination, which it replaces in one step or not at all. Failures are thrown as
/// StorageFailure.
class PendingFile {
public:
    /// It refuses a destination that is one of `inputs`, or that another is writing.
    explicit PendingFile(const std::string& destination, const std::vector<std::string>& inputs = {});
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    /// Removes it, unless it was moved into place.
    ~PendingFile();

    [[nodiscard]] const std::string& path() const { return m_path; }
    void moveIntoPlace();
    /// Goes on with another empty file, and removes the one before unless it was moved into place.
    void startAfresh();
    /// Lets others write the destination, as the destructor does.
    void release() { m_lock.reset(); }

private:
    void discard() const;

    std::string m_destination;
    std::string m_path;
    std::optional<WriteLock> m_lock;
};

} // namespace yarnscope
