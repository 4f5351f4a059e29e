#include "tests/monkey/sandbox.h"

#include "core/model/ensure.h"

namespace yarnscope {

using namespace Qt::StringLiterals;

Sandbox::Sandbox()
{
    ENSURE(m_root.isValid());
    for (const char* variable : {"HOME", "TMPDIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(variable, m_root.path().toLocal8Bit());
    }
    ENSURE(QDir().mkpath(path({})) && QDir::setCurrent(path({})));
}

bool Sandbox::add(const QString& file) const
{
    return QFile::copy(m_startedIn.absoluteFilePath(file), path(QFileInfo(file).fileName()));
}

QStringList Sandbox::files() const
{
    QStringList paths;
    for (const QString& name : QDir(path({})).entryList(QDir::Files, QDir::Name)) {
        paths += path(name);
    }
    return paths;
}

QString Sandbox::path(const QString& name) const
{
    return m_root.filePath(u"files/"_s + name);
}

} // namespace yarnscope
