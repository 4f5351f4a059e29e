#include "core/session/view_pool.h"

#include <utility>

namespace yarnscope {

std::shared_ptr<ClusterView> ViewPool::take()
{
    std::unique_lock lock(m_returned->mutex);
    std::vector<std::unique_ptr<ClusterView>> views = std::exchange(m_returned->views, {});
    lock.unlock();
    // The latest to come back is the most like the next.
    std::unique_ptr<ClusterView> view = views.empty() ? std::make_unique<ClusterView>() : std::move(views.back());
    const auto giveBack = [pool = std::weak_ptr(m_returned)](ClusterView* unused) {
        std::unique_ptr<ClusterView> owned(unused);
        if (const auto returned = pool.lock()) {
            const std::scoped_lock guard(returned->mutex);
            returned->views.push_back(std::move(owned));
        }
    };
    return {view.release(), giveBack};
}

} // namespace yarnscope
