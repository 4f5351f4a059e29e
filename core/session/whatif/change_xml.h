#pragma once

#include "core/analysis/whatif/plan.h"

#include <QByteArray>

namespace yarnscope::whatif {

/// The settings that differ, as a Hadoop configuration file with their old values and what makes them take effect.
QByteArray changeXml(const Plan& plan);

/// The file appears whole or not at all.
Result<> writeChangeXml(const Plan& plan, const std::string& path);

} // namespace yarnscope::whatif
