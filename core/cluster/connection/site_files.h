#pragma once

#include "core/cluster/connection/cluster_request.h"
#include "core/formats/configuration/configuration.h"

namespace yarnscope {

Result<Configuration> readSiteFiles(const std::vector<std::string>& paths);

/// Fills the name, the addresses and the Timeline server, where they are empty and a yarn-site.xml has them.
void fillFromSite(ClusterProfile& profile, const Properties& site);

/// Drops the settings that may hold a password, a key or a token.
void dropSecrets(Properties& settings);

} // namespace yarnscope
