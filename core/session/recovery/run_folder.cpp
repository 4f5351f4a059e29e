#include "core/session/recovery/run_folder.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace yarnscope {

namespace {

constexpr QLatin1String runFolderPrefix("yarnscope-run-");
constexpr QLatin1String runFileName("run.yarnscope");

/// It outlasts a reboot, which the temporary folder may not. Qt 6.4 has no name for it.
QDir stateFolder()
{
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    const QDir base(QDir::isAbsolutePath(chosen) ? chosen : QDir::home().filePath(QStringLiteral(".local/state")));
    return {base.filePath(QStringLiteral("yarnscope"))};
}

QFileInfoList runFoldersIn(const QDir& place)
{
    return place.entryInfoList({runFolderPrefix + QStringLiteral("*")}, QDir::Dirs | QDir::NoSymLinks);
}

} // namespace

Result<std::unique_ptr<RunFolder>> RunFolder::create()
{
    const QDir state = stateFolder();
    state.mkpath(state.absolutePath());
    auto folder = createIn(state);
    // A classroom's account may have no home that can be written.
    return folder ? std::move(folder) : createIn(QDir::temp());
}

Result<std::unique_ptr<RunFolder>> RunFolder::createIn(const QDir& place)
{
    QTemporaryDir made(place.filePath(runFolderPrefix + QStringLiteral("XXXXXX")));
    if (!made.isValid()) {
        return failure({.file = place.path().toStdString()},
                       phrase("Session", "No folder for the recording can be made here: %1.")
                           .arg(made.errorString().toStdString()));
    }
    auto folder = std::make_unique<RunFolder>(made.path());
    if (!folder->m_lock.tryLock()) {
        return failure({.file = place.path().toStdString()},
                       phrase("Session", "Nothing can be recorded here. The disk may be full."));
    }
    made.setAutoRemove(false);
    folder->discard();
    return folder;
}

std::vector<std::unique_ptr<RunFolder>> RunFolder::claimAbandoned()
{
    // Qt tells who owns a file, but not who is running the program.
    QTemporaryFile mine;
    if (!mine.open()) {
        return {};
    }
    const uint user = QFileInfo(mine.fileName()).ownerId();
    std::vector<std::unique_ptr<RunFolder>> folders;
    for (const QFileInfo& entry : runFoldersIn(stateFolder()) + runFoldersIn(QDir::temp())) {
        // An empty one has just been made, and is about to be locked.
        if (entry.ownerId() != user || QDir(entry.filePath()).isEmpty()) {
            continue;
        }
        if (auto folder = std::make_unique<RunFolder>(entry.filePath()); folder->m_lock.tryLock()) {
            folders.push_back(std::move(folder));
        }
    }
    return folders;
}

RunFolder::RunFolder(const QString& path) : m_path(path), m_lock(QDir(path).filePath(QStringLiteral("lock")))
{
    // A run may last for weeks, so only the end of its program frees the lock.
    m_lock.setStaleLockTime(0);
}

RunFolder::~RunFolder()
{
    if (m_discarded) {
        // The recording goes while it is still locked, so that no other window offers it.
        QDir folder(m_path);
        for (const QString& name : folder.entryList({runFileName + QStringLiteral("*")}, QDir::Files)) {
            folder.remove(name);
        }
        m_lock.unlock();
        folder.removeRecursively();
    }
}

std::string RunFolder::recordingPath() const
{
    return QDir(m_path).filePath(runFileName).toStdString();
}

std::string RunFolder::findRecording() const
{
    const QFileInfoList files =
        QDir(m_path).entryInfoList({runFileName, runFileName + QStringLiteral(".*.part")}, QDir::Files, QDir::Name);
    return files.isEmpty() ? std::string() : files.first().filePath().toStdString();
}

} // namespace yarnscope
