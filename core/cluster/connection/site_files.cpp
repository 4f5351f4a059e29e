#include "core/cluster/connection/site_files.h"

#include "core/cluster/connection/address.h"
#include "core/model/text.h"

#include <algorithm>

namespace yarnscope {

namespace {

std::string siteValue(const Properties& site, const std::string& key)
{
    const auto found = site.find(key);
    return found == site.end() ? std::string() : std::string(trimmed(found->second.value));
}

struct WebDaemon {
    std::string prefix;
    int plainPort = 0;
    int securePort = 0;
};

/// Empty if the site names no host that another machine could reach.
std::string webAddressOf(const Properties& site, const WebDaemon& daemon, const std::string& suffix)
{
    const bool secure = asciiLowercase(siteValue(site, "yarn.http.policy")) == "https_only";
    const std::string given =
        siteValue(site, daemon.prefix + (secure ? "webapp.https.address" : "webapp.address") + suffix);
    const std::size_t colon = given.ends_with(']') ? std::string::npos : given.rfind(':');
    const auto isUsable = [](const std::string& host) {
        return !host.empty() && host != "0.0.0.0" && host.find("${") == std::string::npos;
    };
    std::string host = given.substr(0, colon);
    if (!isUsable(host)) {
        host = siteValue(site, daemon.prefix + "hostname" + suffix);
    }
    const std::string port = colon == std::string::npos ? std::to_string(secure ? daemon.securePort : daemon.plainPort)
                                                        : given.substr(colon + 1);
    return isUsable(host) ? (secure ? "https://" : "http://") + host + ':' + port : std::string();
}

bool mayBeSecret(const std::string& key, const std::string& value)
{
    // A queue may have any name.
    if (key.starts_with("yarn.scheduler.capacity.")) {
        return false;
    }
    constexpr std::array words{"password", "passwd",  "secret", "credential", "access.key", "access-key", "account.key",
                               "zk-auth",  "zk.auth", "zk-acl", "token",      "oauth",      "jaas",       "admin-env"};
    const std::string text = asciiLowercase(key + '=' + value);
    return !key.starts_with("yarn.") || holdsPassword(value) ||
           std::ranges::any_of(words, [&](const char* word) { return text.find(word) != std::string::npos; });
}

} // namespace

Result<Configuration> readSiteFiles(const std::vector<std::string>& paths)
{
    std::vector<ConfigurationText> files;
    for (const std::string& path : paths) {
        Result<std::string> text = readTextFile(path);
        if (!text) {
            return failure(text.error());
        }
        files.push_back({.file = path, .text = std::move(*text)});
    }
    return readConfiguration(files);
}

void fillFromSite(ClusterProfile& profile, const Properties& site)
{
    const WebDaemon manager{.prefix = "yarn.resourcemanager.", .plainPort = 8088, .securePort = 8090};
    const WebDaemon timeline{.prefix = "yarn.timeline-service.", .plainPort = 8188, .securePort = 8190};
    const auto isOn = [&](const std::string& key) { return asciiLowercase(siteValue(site, key)) == "true"; };
    if (profile.name.empty()) {
        profile.name = siteValue(site, manager.prefix + "cluster-id");
    }
    if (profile.addresses.empty()) {
        if (isOn(manager.prefix + "ha.enabled")) {
            for (const std::string& id : splitList(siteValue(site, manager.prefix + "ha.rm-ids"))) {
                profile.addresses.push_back(webAddressOf(site, manager, '.' + id));
            }
        } else {
            profile.addresses.push_back(webAddressOf(site, manager, ""));
        }
        std::erase(profile.addresses, "");
    }
    if (profile.timeline.empty() && isOn(timeline.prefix + "enabled")) {
        profile.timeline = webAddressOf(site, timeline, "");
    }
}

void dropSecrets(Properties& settings)
{
    std::erase_if(settings, [](const auto& setting) { return mayBeSecret(setting.first, setting.second.value); });
}

} // namespace yarnscope
