#pragma once

#include "core/model/result.h"

#include <QFileDevice>

#include <memory>
#include <vector>

namespace yarnscope {

/// A file that appears whole at commit(), or not at all. A pipe or a device is written to directly, and never replaced.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    [[nodiscard]] QFileDevice& device() const { return *m_device; }
    [[nodiscard]] bool commit() const;

private:
    std::unique_ptr<QFileDevice> m_device;
};

/// For an output that is no recording. It fails if that would replace one of `used`, or a recording.
Result<> checkIsReplaceable(const std::string& output, const std::vector<std::string>& used);

/// `complaint` takes the system's reason as its argument. It replaces no recording.
Result<> writeWholeFile(const std::string& path, QByteArrayView bytes, Phrase complaint);

} // namespace yarnscope
