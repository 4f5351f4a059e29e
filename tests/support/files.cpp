#include "tests/support/files.h"

#include "core/model/ensure.h"

#include <QFileInfo>

namespace yarnscope::testing {

std::string ScratchFolder::path(const std::string& name) const
{
    return m_folder.filePath(QString::fromStdString(name)).toStdString();
}

std::string ScratchFolder::write(const std::string& name, const QByteArray& bytes) const
{
    QFile file(m_folder.filePath(QString::fromStdString(name)));
    ENSURE(QDir().mkpath(QFileInfo(file).path()));
    ENSURE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    return path(name);
}

} // namespace yarnscope::testing
