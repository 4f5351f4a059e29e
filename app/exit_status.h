#pragma once

namespace yarnscope {

enum class ExitStatus {
    Done = 0,
    /// A check or an expectation failed.
    CheckFailed = 1,
    /// Bad usage or input, or output that could not be written.
    BadInput = 2,
    /// Stopped by Ctrl+C, with its files closed. Shells use the same number.
    Interrupted = 130,
};

} // namespace yarnscope
