#pragma once

#include "core/cluster/connection/address.h"
#include "core/cluster/connection/cluster_request.h"
#include "core/formats/log/log_clock.h"
#include "core/model/properties.h"
#include "core/model/time.h"

namespace yarnscope {

/// Of one request.
struct ReplyLimits {
    Millis silence = std::chrono::seconds(15);
    Millis deadline = std::chrono::seconds(30);
    /// After decompression.
    qsizetype bytes = qsizetype{256} << 20U;
};

/// A request that has been checked, with its defaults filled in and its files read.
struct Connection {
    std::string title;
    std::vector<ManagerAddress> managers;
    std::optional<QUrl> timeline;
    std::optional<QUrl> jmx;

    std::string user;
    std::string password;
    /// As PEM. They are trusted in place of the system's.
    QByteArray certificates;
    std::optional<QUrl> proxy;
    bool systemProxy = false;
    std::string proxyPassword;

    bool readsLog = true;
    /// Empty to look for it.
    std::string logFile;
    std::optional<LogClock> zone;

    Millis interval = std::chrono::seconds(2);
    /// Requests a second.
    double budget = 20;
    ReplyLimits limits;
    Millis since{};
    /// Stands in for a `since` of nothing, if the log can be read.
    Millis glance{};

    /// The version whose rules to follow in place of the cluster's.
    std::string hadoop;
    /// From the configuration files.
    Properties settings;
    std::vector<Notice> notes;
};

/// It reads files, but asks nothing of the network.
Result<Connection> resolveConnection(const ClusterRequest& request);

} // namespace yarnscope
