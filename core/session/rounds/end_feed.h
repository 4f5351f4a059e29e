#pragma once

#include "core/analysis/rounds/container_end.h"
#include "core/session/frame.h"

#include <QObject>

namespace yarnscope {

class Session;

/// Keeps the answer to why the selected container ended up to date. The session's explainer does the work.
class EndFeed : public QObject {
    Q_OBJECT

public:
    explicit EndFeed(Session& session, QObject* parent = nullptr);

    /// Null unless a container is selected that has ended or been warned.
    [[nodiscard]] const std::shared_ptr<const ContainerEnd>& end() const { return m_end; }

signals:
    void changed();

private:
    void follow();
    void show(std::shared_ptr<const ContainerEnd> end);

    Session& m_session;
    std::shared_ptr<const ContainerEnd> m_end;
    /// What was last asked about, and how far the recording went that can bear on it.
    std::optional<std::pair<ContainerRecord, Millis>> m_asked;
};

} // namespace yarnscope
