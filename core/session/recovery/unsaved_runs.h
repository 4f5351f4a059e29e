#pragma once

#include <QDateTime>

#include <memory>
#include <string>
#include <vector>

namespace yarnscope {

class RunFolder;

/// A recording that a window had not saved when it crashed. No other window offers it while a copy of this lives.
struct UnsavedRun {
    std::shared_ptr<RunFolder> folder;
    std::string path;
    std::string title;
    QDateTime lastWritten;
};

/// The latest first. It reads files, so keep it off the GUI thread. What cannot be read, such as the recording of a
/// newer version, is left alone.
[[nodiscard]] std::vector<UnsavedRun> findUnsavedRuns();

/// Removes its files on Qt's pool.
void discardUnsavedRun(UnsavedRun run);

} // namespace yarnscope
