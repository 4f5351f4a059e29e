#include "core/session/output_file.h"

#include "core/recording/file/pending_file.h"
#include "core/recording/file/schema.h"

#include <QFileInfo>
#include <QSaveFile>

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
    // Qt 6.4's commit() reports success, and replaces the old file, even if its own last flush fails.
    return m_device->flush() && (whole == nullptr || whole->commit());
}

Result<> checkIsReplaceable(const std::string& output, const std::vector<std::string>& used)
{
    return checkIsUnused(output, used).and_then([&]() -> Result<> {
        if (looksLikeRecording(output)) {
            return failure(
                {.file = output},
                phrase("Recording",
                       "This file is a recording or another database, so it is not replaced. Choose another name."));
        }
        return {};
    });
}

Result<> writeWholeFile(const std::string& path, QByteArrayView bytes, Phrase complaint)
{
    if (Result<> replaceable = checkIsReplaceable(path, {}); !replaceable) {
        return replaceable;
    }
    const OutputFile file(QString::fromStdString(path));
    if (!file.device().open(QIODevice::WriteOnly) || file.device().write(bytes.data(), bytes.size()) != bytes.size() ||
        !file.commit()) {
        return failure({path}, std::move(complaint).arg(file.device().errorString().toStdString()));
    }
    return {};
}

} // namespace yarnscope
