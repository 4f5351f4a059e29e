#pragma once

#include <QStringList>
#include <QTemporaryDir>

namespace yarnscope {

/// A temporary folder that becomes the home, the working folder and the temporary folder of this process.
class Sandbox {
public:
    /// Make it before the application, which reads the environment only once.
    Sandbox();

    /// Puts a copy of the file among those that can be opened.
    [[nodiscard]] bool add(const QString& file) const;
    /// What has been added or saved, by full path.
    [[nodiscard]] QStringList files() const;
    [[nodiscard]] QString path(const QString& name) const;

private:
    QTemporaryDir m_root;
    QDir m_startedIn = QDir::current().absolutePath();
};

} // namespace yarnscope
