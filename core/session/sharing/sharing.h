#pragma once

#include "core/model/result.h"
#include "core/recording/sharing/excerpt.h"

namespace yarnscope {

class Rewind;

/// These write a file whole or not at all, and never over the recording. Times outside it mean that end.
Result<> saveExcerpt(Rewind& rewind, Excerpt excerpt, const std::string& path);
Result<> saveMomentAsScenario(Rewind& rewind, Millis time, const std::string& path);
/// A scenario that expects what happens in it. A simulation is kept as it is, with the user's changes, and measured
/// as far as it has run. Of any other recording it is the moment at `time`, measured to its end.
Result<> saveAsRegressionTest(Rewind& rewind, Millis time, const std::string& path);

} // namespace yarnscope
