#pragma once

#include "core/session/why/answers.h"
#include "widgets/inspector/sheet.h"

namespace yarnscope {

/// Why the application waits, to stand above its facts. There are no lines if it does not.
std::vector<SheetLine> waitLines(const Answers& answers, const Frame& frame, const ApplicationRecord& application);

/// What changed in a range.
Sheet changesSheet(const RangeChanges& changes);

} // namespace yarnscope
