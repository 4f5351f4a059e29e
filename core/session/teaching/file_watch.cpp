#include "core/session/teaching/file_watch.h"

#include <QFileInfo>

namespace yarnscope {

FileWatch::FileWatch(QObject* parent) : QObject(parent)
{
    m_calm.setSingleShot(true);
    m_calm.setInterval(std::chrono::milliseconds(150));
    connect(&m_calm, &QTimer::timeout, this, &FileWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_calm, qOverload<>(&QTimer::start));
    // Other files in a busy folder must not put the look off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_calm.isActive()) {
            m_calm.start();
        }
    });
}

void FileWatch::watch(const std::vector<std::string>& paths)
{
    if (const QStringList before = m_watcher.files() + m_watcher.directories(); !before.isEmpty()) {
        m_watcher.removePaths(before);
    }
    const QMap<QString, Stamp> known = std::exchange(m_stamps, {});
    for (const std::string& path : paths) {
        if (const QFileInfo file(QString::fromStdString(path)); file.isFile()) {
            const QString name = file.absoluteFilePath();
            m_stamps[name] = known.value(name, {file.lastModified(), file.size()});
            m_watcher.addPaths({name, file.absolutePath()});
        }
    }
}

void FileWatch::look()
{
    bool anySaved = false;
    for (auto [name, stamp] : m_stamps.asKeyValueRange()) {
        if (const QFileInfo file(name); file.isFile()) {
            const Stamp now{file.lastModified(), file.size()};
            anySaved = std::exchange(stamp, now) != now || anySaved;
            // A file that was replaced is no longer watched.
            m_watcher.addPath(name);
        }
    }
    if (anySaved) {
        emit saved();
    }
}

} // namespace yarnscope
