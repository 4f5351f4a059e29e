#pragma once

#include "app/arguments.h"
#include "core/session/live/cluster_snapshot.h"

namespace yarnscope {

/// The options of every command that reaches a cluster.
class ConnectionOptions {
    Q_DECLARE_TR_FUNCTIONS(ConnectionOptions)

public:
    /// `taken` are those that the command declares itself. It hands their values over with set().
    void addTo(Arguments& arguments, const QStringList& taken = {});
    void set(const QString& option, const std::string& value);

    /// The first option that was given, if any.
    [[nodiscard]] std::optional<std::string> firstGiven() const;

    /// `targets` are URLs, or the name of one saved cluster.
    [[nodiscard]] Result<ClusterRequest> request(const std::vector<std::string>& targets) const;

    /// For REC|URL: a recording's own path, or that of a snapshot of the cluster, which lasts as long as this object.
    /// It prints the snapshot's notes.
    [[nodiscard]] Result<std::string> recordingOf(const std::string& target);

private:
    std::array<std::optional<std::string>, profileFields.size()> m_fields;
    std::vector<std::string> m_configurations;
    std::optional<std::string> m_since;
    ClusterSnapshot m_snapshot;
};

} // namespace yarnscope
