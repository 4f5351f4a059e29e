#pragma once

#include "core/analysis/rewind.h"

namespace yarnscope {

/// A recording that is open for explanations. Making and using it may throw StorageFailure.
struct RewoundRecording {
    explicit RewoundRecording(const std::string& path, std::shared_ptr<Checkpoints> checkpoints = {});

    Reader reader;
    Rewind rewind;
};

/// Opens a recording and returns the Result of `job(Rewind&)`.
template <class Job>
auto withRewind(const std::string& path, const Job& job)
{
    const auto open = [&] {
        RewoundRecording recording(path);
        return job(recording.rewind);
    };
    return guarded(path, open).and_then([](auto&& answer) { return std::forward<decltype(answer)>(answer); });
}

} // namespace yarnscope
