#include "core/config/nearest_rules.h"

namespace yarnscope {

std::optional<Phrase> noteOfNearestRules(const std::string& version)
{
    const std::optional<HadoopVersion> nearest = nearestHadoopVersion(version);
    if (!nearest || toString(*nearest) == version) {
        return std::nullopt;
    }
    return phrase("Settings", "Hadoop %1 is not modelled, so the rules of %2, the nearest, are used.")
        .arg(version)
        .arg(std::string(toString(*nearest)));
}

} // namespace yarnscope
