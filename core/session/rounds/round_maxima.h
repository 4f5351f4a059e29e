#pragma once

#include "core/recording/reader.h"

#include <set>

namespace yarnscope {

/// A recorded round's table lacks the queues' maxima, as Hadoop's does. This takes them from the recorded state.
class RoundMaxima {
public:
    explicit RoundMaxima(Reader& reader);

    /// For a row of the round at `time`. None if the recording does not tell it. It is quickest in order of time.
    std::optional<Resource> of(Millis time, const RoundRow& row);

private:
    Reader& m_reader;
    /// When the user changed the run.
    std::set<Millis> m_changed;
};

} // namespace yarnscope
