#pragma once

#include "core/observation/observer.h"

namespace yarnscope::fuzz {

/// The observer has to bear whatever facts a reader makes of bad input.
inline void observe(std::vector<Fact> facts)
{
    struct Nowhere final : EventSink {
        void accept(Millis, const Event&) override {}
    } nowhere;
    Observer observer(nowhere);
    for (Fact& fact : facts) {
        observer.add(std::move(fact));
    }
    observer.finish();
}

} // namespace yarnscope::fuzz
