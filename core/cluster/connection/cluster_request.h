#pragma once

#include "core/model/result.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace yarnscope {

/// How to reach a cluster, as typed, and all that is saved of one. Empty means not given.
struct ClusterProfile {
    std::string name;
    /// One for each ResourceManager of a pair, or a gateway's.
    std::vector<std::string> addresses;
    /// For what HTTP does not tell. A yarn-site.xml also gives the addresses that are missing.
    std::vector<std::string> configurations;
    std::string timeline;
    std::string jmx;
    std::string user;
    std::string caFile;
    std::string proxy;
    /// The name of a file in /logs, or "off".
    std::string log;
    std::string timezone;
    std::string interval;
    std::string budget;
    std::string timeout;
    std::string hadoop;

    friend bool operator==(const ClusterProfile&, const ClusterProfile&) = default;
};

/// A field of one word. Its option is also its key in the file of saved clusters, and the origin of its errors.
struct ProfileField {
    const char* option;
    std::string ClusterProfile::* member;
};

inline constexpr std::array profileFields{
    ProfileField{"--timeline", &ClusterProfile::timeline}, ProfileField{"--jmx", &ClusterProfile::jmx},
    ProfileField{"--user", &ClusterProfile::user},         ProfileField{"--ca-file", &ClusterProfile::caFile},
    ProfileField{"--proxy", &ClusterProfile::proxy},       ProfileField{"--log", &ClusterProfile::log},
    ProfileField{"--timezone", &ClusterProfile::timezone}, ProfileField{"--interval", &ClusterProfile::interval},
    ProfileField{"--budget", &ClusterProfile::budget},     ProfileField{"--timeout", &ClusterProfile::timeout},
    ProfileField{"--hadoop", &ClusterProfile::hadoop},
};

struct ClusterRequest {
    ClusterProfile profile;
    /// These two are never saved, recorded or printed.
    std::string password;
    std::string proxyPassword;
    /// How far to look back on connecting.
    std::string since;
};

/// Whether it starts with http:// or https://.
bool isUrl(std::string_view text);

/// Whether a word of the command line is a URL, or else no file but the name of a saved cluster.
bool namesCluster(const std::string& target);

/// `targets` are URLs, or the name of one saved cluster. What `given` sets wins over what is saved.
Result<ClusterProfile> profileFor(const std::vector<std::string>& targets, const ClusterProfile& given);

} // namespace yarnscope
