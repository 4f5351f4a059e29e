#pragma once

#include "core/scheduler/cluster.h"

#include <tuple>

namespace yarnscope::preemption {

class Round;

/// An attempt's containers, the first to go first (P23), without the killable ones. A round seldom takes many of them,
/// so they are sorted only as far as they are read.
class VictimOrder {
public:
    VictimOrder(const Round& round, const scheduler::Attempt& attempt);

    std::optional<scheduler::ContainerSlot> next();

private:
    struct Victim {
        scheduler::RequestKey key;
        std::int32_t epoch = 0;
        std::int64_t number = 0;
        scheduler::ContainerSlot slot{};

        friend bool operator<(const Victim& one, const Victim& other)
        {
            return std::tie(one.key.priority, one.key.requestId, one.epoch, one.number) <
                   std::tie(other.key.priority, other.key.requestId, other.epoch, other.number);
        }
    };

    const scheduler::Cluster& m_cluster;
    /// Those that are left. The last `m_sorted` of them are in order, and go first.
    std::vector<Victim> m_victims;
    std::ptrdiff_t m_sorted = 0;
    std::ptrdiff_t m_batch = 64;
};

} // namespace yarnscope::preemption
