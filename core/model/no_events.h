#pragma once

#include "core/model/event.h"

namespace yarnscope {

/// For commands whose events nobody needs.
struct NoEvents final : EventSink {
    void accept(Millis /*at*/, const Event& /*event*/) override {}
};

} // namespace yarnscope
