#pragma once

#include "core/model/result.h"

#include <map>
#include <string>

namespace yarnscope {

struct Property {
    std::string value;
    Origin origin;

    friend bool operator==(const Property&, const Property&) = default;
};

/// Raw settings under Hadoop's property names, from yarn-site.xml and capacity-scheduler.xml alike.
using Properties = std::map<std::string, Property, std::less<>>;

} // namespace yarnscope
