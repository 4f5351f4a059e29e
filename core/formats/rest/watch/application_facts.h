#pragma once

#include "core/formats/rest/watch/fact_output.h"

namespace yarnscope::reply {

/// What is new in an application since `before`, which was listed at `seen`; all of it if there is no `before`.
void tellApplication(FactOutput& output, const Application& application, const Application* before, Millis seen,
                     Witness witness);

void tellRequests(FactOutput& output, const Application& application, Millis seen);

void tellAttempt(FactOutput& output, const Attempt& attempt, Witness witness);

} // namespace yarnscope::reply
