#pragma once

#include "core/analysis/configuration_check.h"

#include <QString>

namespace yarnscope {

/// As it is written, but a Java class without its package, and the largest int as "no limit".
QString describeValue(const std::string& value);

/// "76.8 GiB", "15 s" or "10%". Empty if the value needs no translating.
QString describeAmount(const SettingAmount& amount, const ConfigurationCheck& check);

/// "file:line", "inherited from file:line" or "default".
QString describeSource(SettingSource source, const Origin& origin);

/// With its severity and its place.
QString describeFinding(const Finding& finding);

} // namespace yarnscope
