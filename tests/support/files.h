#pragma once

#include <QTemporaryDir>

#include <string>

namespace yarnscope::testing {

/// A folder for one test's files. It is removed at the end.
class ScratchFolder {
public:
    [[nodiscard]] std::string path(const std::string& name) const;
    /// Returns the file's path. `name` may have folders.
    std::string write(const std::string& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace yarnscope::testing
