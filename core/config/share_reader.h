#pragma once

#include "core/config/property_reader.h"
#include "core/config/settings.h"

namespace yarnscope {

/// The key of `name` for one queue and label, such as root.a.accessible-node-labels.gpu.capacity.
std::string shareKey(const std::string& path, const std::string& label, std::string_view name);

/// An amount such as "10Gi" in Hadoop's unit for memory; one without a unit stays as it is.
std::optional<std::int64_t> parseHadoopAmount(std::string_view text);

/// Reads `capacity` and `maximum-capacity` in each of their spellings (C19, C29, C37).
Share readShare(PropertyReader& reader, const Settings& settings, const std::string& path, const std::string& label);

} // namespace yarnscope
