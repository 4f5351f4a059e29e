#pragma once

#include "core/model/result.h"

#include <QUrl>

#include <optional>

namespace yarnscope {

/// Where one ResourceManager serves what.
struct ManagerAddress {
    /// For messages: the address without what the browser or the REST interface add to it.
    std::string name;
    /// What stands for /ws/v1/cluster.
    QUrl rest;
    /// What /jmx, /conf and /logs follow. Some gateways do not route them.
    std::optional<QUrl> root;
};

/// Takes the server's root, a page of its web interface, its REST base, or a gateway's path to any of them.
Result<ManagerAddress> parseManagerAddress(const std::string& text, const Origin& origin);

/// What /ws/v1/timeline or /ws/v2/timeline follows.
Result<QUrl> parseTimelineAddress(const std::string& text, const Origin& origin);

/// What /jmx follows.
Result<QUrl> parseJmxAddress(const std::string& text, const Origin& origin);

/// An HTTP or SOCKS 5 proxy, which may name a user.
Result<QUrl> parseProxyAddress(const std::string& text, const Origin& origin);

/// Whether it has the form user:password@host. It need not be valid otherwise.
bool holdsPassword(std::string_view address);

} // namespace yarnscope
