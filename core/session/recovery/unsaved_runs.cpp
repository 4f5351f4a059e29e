#include "core/session/recovery/unsaved_runs.h"

#include "core/recording/reader.h"
#include "core/recording/storage/storage_failure.h"
#include "core/session/recovery/run_folder.h"

#include <QFileInfo>
#include <QThreadPool>

#include <algorithm>

namespace yarnscope {

namespace {

/// The latest writes are in SQLite's log.
QDateTime lastWriteTo(const std::string& path)
{
    const QFileInfo log(QString::fromStdString(path + "-wal"));
    return (log.size() > 0 ? log : QFileInfo(QString::fromStdString(path))).lastModified();
}

} // namespace

std::vector<UnsavedRun> findUnsavedRuns()
{
    std::vector<UnsavedRun> runs;
    for (std::unique_ptr<RunFolder>& folder : RunFolder::claimAbandoned()) {
        const std::string path = folder->findRecording();
        if (path.empty()) {
            folder->discard();
        } else if (const auto title = guarded(path, [&] { return std::string(Reader(path).info().title); })) {
            runs.push_back({std::move(folder), path, *title, lastWriteTo(path)});
        }
    }
    std::ranges::stable_sort(runs, std::greater{}, &UnsavedRun::lastWritten);
    return runs;
}

void discardUnsavedRun(UnsavedRun run)
{
    run.folder->discard();
    QThreadPool::globalInstance()->start([folder = std::move(run.folder)]() mutable { folder.reset(); });
}

} // namespace yarnscope
