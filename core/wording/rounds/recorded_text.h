#pragma once

#include "core/analysis/rounds/aftermath.h"

#include <QString>

namespace yarnscope {

/// "container 12 of nightly-etl"
QString shortName(const NamedContainer& container);

/// Who got the space of `ended`, as one sentence.
QString describeHeirs(const NamedContainer& ended, const std::vector<NamedContainer>& heirs, Millis recordedUntil);

/// What became of a warning, as one sentence.
QString describeWarningEnd(const ContainerRecord& container, const Warning& warning,
                           std::optional<std::int64_t> killedIn);

} // namespace yarnscope
