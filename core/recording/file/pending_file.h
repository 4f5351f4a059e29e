#pragma once

#include <string>

namespace yarnscope {

/// An empty file beside its destination, which it replaces in one step or not at all. Failures are thrown as
/// StorageFailure.
class PendingFile {
public:
    explicit PendingFile(const std::string& destination);
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;
    /// Removes it, unless it was moved into place.
    ~PendingFile();

    [[nodiscard]] const std::string& path() const { return m_path; }
    void moveIntoPlace();

private:
    std::string m_destination;
    std::string m_path;
};

} // namespace yarnscope
