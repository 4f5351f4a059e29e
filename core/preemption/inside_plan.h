#pragma once

#include "core/preemption/round.h"

namespace yarnscope::preemption {

/// What the applications of one leaf owe each other in one partition, in the terms of P32 and P33.
struct InsidePlan {
    struct User {
        Resource used;
        Resource masters;
        /// L
        Resource limit;
        Resource ideal;
        Resource picked;
        bool surplusSpent = false;
    };

    struct Application {
        scheduler::ApplicationSlot slot{};
        std::uint32_t user = 0;
        int priority = 0;
        Resource used;
        Resource master;
        Resource pending;
        Resource picked;
        Resource ideal;
        Resource want;
        Resource spare;
        Resource owed;
    };

    /// Q and cap, before any application has its part.
    Resource pool;
    Resource cap;
    /// By place in the leaf.
    std::map<std::uint32_t, User> users;
    /// In reverse rank: the first to lose comes first.
    std::vector<Application> applications;
};

/// Empty if the leaf is too idle or has a single application (P31).
InsidePlan planInside(Round& round, const Row& row);

} // namespace yarnscope::preemption
