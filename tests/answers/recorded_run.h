#pragma once

#include "core/session/rewound_recording.h"
#include "tests/support/files.h"

namespace yarnscope::testing {

/// A scenario's lines after its version, simulated to a recording that is open for questions.
class RecordedRun {
public:
    explicit RecordedRun(const std::string& lines);

    [[nodiscard]] Rewind& rewind() { return m_recording.rewind; }
    [[nodiscard]] Reader& reader() { return m_recording.reader; }

private:
    ScratchFolder m_folder;
    RewoundRecording m_recording;
};

} // namespace yarnscope::testing
