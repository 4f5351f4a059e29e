#include "core/cluster/connection/cluster_request.h"

#include "core/cluster/connection/saved_clusters.h"
#include "core/model/text.h"

#include <QFileInfo>

#include <algorithm>

namespace yarnscope {

namespace {

Result<ClusterProfile> savedProfileNamed(const std::string& name)
{
    const auto saved = readSavedClusters(savedClustersFile());
    if (!saved) {
        return failure(saved.error());
    }
    const auto found = std::ranges::find(*saved, name, &ClusterProfile::name);
    if (found == saved->end()) {
        // What stands before an "@" may be a password.
        return failure({}, phrase("Cluster", "“%1” is neither a saved cluster nor an address that starts with "
                                             "http:// or https://.")
                               .arg(name.substr(name.rfind('@') + 1)));
    }
    return *found;
}

} // namespace

bool isUrl(std::string_view text)
{
    const std::string start = asciiLowercase(trimmed(text).substr(0, 8));
    return start.starts_with("http://") || start.starts_with("https://");
}

bool namesCluster(const std::string& target)
{
    return isUrl(target) || (!QFileInfo::exists(QString::fromStdString(target)) && savedProfileNamed(target));
}

Result<ClusterProfile> profileFor(const std::vector<std::string>& targets, const ClusterProfile& given)
{
    ClusterProfile profile;
    for (const std::string& target : targets) {
        if (isUrl(target)) {
            std::ranges::copy(splitList(target), std::back_inserter(profile.addresses));
            continue;
        }
        Result<ClusterProfile> saved = savedProfileNamed(target);
        if (!saved) {
            return saved;
        }
        if (targets.size() > 1) {
            return failure(
                {}, phrase("Cluster", "Give the saved cluster “%1” alone, without other addresses.").arg(target));
        }
        profile = std::move(*saved);
    }
    std::ranges::copy(given.configurations, std::back_inserter(profile.configurations));
    for (const ProfileField& field : profileFields) {
        if (!(given.*field.member).empty()) {
            profile.*field.member = given.*field.member;
        }
    }
    return profile;
}

} // namespace yarnscope
