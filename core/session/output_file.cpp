#include "core/session/output_file.h"

#include <QFileInfo>
#include <QSaveFile>

#include <algorithm>

namespace yarnscope {

OutputFile::OutputFile(const QString& path)
{
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        m_device = std::make_unique<QFile>(path);
    } else {
        m_device = std::make_unique<QSaveFile>(path);
    }
}

bool OutputFile::commit() const
{
    auto* whole = qobject_cast<QSaveFile*>(m_device.get());
    return whole != nullptr ? whole->commit() : m_device->flush();
}

Result<> checkIsUnused(const std::string& output, const std::vector<std::string>& used)
{
    const auto identity = [](const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        const QString canonical = file.canonicalFilePath();
        return canonical.isEmpty() ? file.absoluteFilePath() : canonical;
    };
    if (std::ranges::count(used, identity(output), identity) > 0) {
        return failure({output}, phrase("Simulate", "The run already uses this file, so it will not overwrite it."));
    }
    return {};
}

} // namespace yarnscope
