#pragma once

#include "core/analysis/rounds/round_list.h"
#include "core/session/rounds/growth_pacer.h"

namespace yarnscope {

class Session;

/// Keeps the list of the containers that preemption has killed up to date. The session's explainer does the work.
class KillFeed : public QObject {
    Q_OBJECT

public:
    explicit KillFeed(Session& session, QObject* parent = nullptr);

    /// While it is not, it asks for nothing.
    void setActive(bool active);
    /// Whether the open run has been read at all.
    [[nodiscard]] bool isKnown() const { return m_kills.has_value(); }
    /// In order of time. They last until changed().
    [[nodiscard]] std::span<const Blow> killsUpTo(Millis time) const;

signals:
    void changed();

private:
    void forget();
    void follow();

    Session& m_session;
    bool m_active = false;
    std::optional<std::vector<Blow>> m_kills;
    GrowthPacer m_pacer;
};

} // namespace yarnscope
