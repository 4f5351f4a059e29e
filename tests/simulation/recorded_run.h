#pragma once

#include "core/analysis/rewind.h"
#include "tests/simulation/loading.h"
#include "tests/support/files.h"

namespace yarnscope {
class Recorder;
}

namespace yarnscope::testing {

std::shared_ptr<const Scenario> reclaimExample();

/// A whole run in a file, in which the user loses the last node if `lossAt` is given. Recorded as Observed, it stands
/// for a real cluster that was seen perfectly.
class RecordedRun {
public:
    explicit RecordedRun(std::shared_ptr<const Scenario> source, Provenance provenance = Provenance::Simulated,
                         std::optional<Millis> lossAt = {});

    /// Run straight through, with no checkpoint.
    [[nodiscard]] Simulation upTo(Millis time, Recorder* recorder = nullptr) const;

private:
    ScratchFolder m_folder;
    std::shared_ptr<const Scenario> m_scenario;
    std::optional<Millis> m_lossAt;

public:
    Millis end{};
    std::int64_t killed = 0;
    std::optional<Reader> reader;
    std::optional<Rewind> rewind;
};

} // namespace yarnscope::testing
