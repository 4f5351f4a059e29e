#pragma once

#include "core/session/frame.h"

#include <mutex>

namespace yarnscope {

/// Takes back each ClusterView when its last holder lets go. A large cluster's is tens of thousands of allocations,
/// which the GUI thread must not free, and which the next view can use again.
class ViewPool {
public:
    /// It holds whatever it held when it was last used.
    std::shared_ptr<ClusterView> take();

private:
    struct Returned {
        std::mutex mutex;
        std::vector<std::unique_ptr<ClusterView>> views;
    };

    /// Views may outlive the pool.
    std::shared_ptr<Returned> m_returned = std::make_shared<Returned>();
};

} // namespace yarnscope
