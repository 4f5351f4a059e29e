#pragma once

#include "core/analysis/configuration_check.h"

#include <QString>

namespace yarnscope {

QString checkAsText(const ConfigurationCheck& check);

} // namespace yarnscope
