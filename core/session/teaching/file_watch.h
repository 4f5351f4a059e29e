#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace yarnscope {

/// Tells when one of some files has been saved, also by an editor that replaces the file rather than write into it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Replaces the files before. One that is watched already keeps what is known of it.
    void watch(const std::vector<std::string>& paths);

signals:
    /// Once for a burst of writes.
    void saved();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    void look();

    QFileSystemWatcher m_watcher;
    QTimer m_calm;
    QMap<QString, Stamp> m_stamps;
};

} // namespace yarnscope
