#pragma once

#include "core/model/result.h"

#include <QLockFile>
#include <QString>

#include <memory>
#include <string>
#include <vector>

class QDir;

namespace yarnscope {

/// A folder that holds one run's recording until it is saved. It is locked while in use, so one that a crash has left
/// behind can be told from that of another window.
class RunFolder {
public:
    /// In the user's state folder, or else in the temporary one. It is removed with this object.
    [[nodiscard]] static Result<std::unique_ptr<RunFolder>> create();
    /// Locks those of this user whose program has ended. They outlive these objects, unless discarded.
    [[nodiscard]] static std::vector<std::unique_ptr<RunFolder>> claimAbandoned();

    explicit RunFolder(const QString& path);
    Q_DISABLE_COPY_MOVE(RunFolder)
    ~RunFolder();

    /// Where to record to.
    [[nodiscard]] std::string recordingPath() const;
    /// What has been recorded, even if it was never finished; empty if there is nothing.
    [[nodiscard]] std::string findRecording() const;
    /// The folder will be removed with this object.
    void discard() { m_discarded = true; }
    void keep() { m_discarded = false; }

private:
    [[nodiscard]] static Result<std::unique_ptr<RunFolder>> createIn(const QDir& place);

    QString m_path;
    QLockFile m_lock;
    bool m_discarded = false;
};

} // namespace yarnscope
