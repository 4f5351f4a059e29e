#pragma once

namespace yarnscope {

/// From now on the first Ctrl+C, hang-up or request to terminate only sets a flag, so that files can be closed. A
/// second Ctrl+C or request ends the program at once.
void catchInterruption();

[[nodiscard]] bool wasInterrupted();

/// A write past the limit of `ulimit -f` then fails like any other, and does not end the program without a word.
void failWritesPastSizeLimit();

} // namespace yarnscope
