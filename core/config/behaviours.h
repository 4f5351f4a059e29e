#pragma once

#include "core/model/rule_set.h"

namespace yarnscope {

/// Every difference between the Hadoop versions that the engine follows. No other code asks for the version.
struct Behaviours {
    /// Weights, capacity vectors, flexible auto-creation and `allow-zero-capacity-sum` exist (C26, C27, C37, C44).
    bool flexibleQueues;
    /// User limits have a global form and a fractional percent; factor -1 and a zero guarantee lift the cap (A30).
    bool liftableUserLimits;
    /// A capacity above the maximum is refused (C19).
    bool checksMaximumAgainstCapacity;
    /// Root may have percent and absolute children side by side (C28).
    bool rootMayMixKinds;
    /// Root is configured for every label that any queue is (C35).
    bool rootHasEveryLabel;
    /// A derived application limit looks at every partition of the queue, not only the default one (A5).
    bool applicationLimitOverPartitions;
    /// A child's limit is cut by its parent's maximum, not by its own (A24).
    bool childLimitByParentMaximum;
    /// An absolute queue's maximum falls back on its parent's, not its grandparent's (C31).
    bool absoluteMaximumFromParent;
    /// Room is tested type by type, not by dominant share (A34).
    bool roomInEveryType;
    /// A setting can let masters borrow a shared partition (A34).
    bool mastersMayBorrow;
    /// A mapping with an unusable target falls back on root.default, not on the submitted queue (C43).
    bool mappingFallsBackToDefault;
    /// A refused refresh loads the old settings as a refresh of its own (C41).
    bool refusalRefreshesAgain;
    /// Guarantees are worked out at start-up, before any node has come (C24).
    bool guaranteesBeforeNodes;
    /// A refresh runs an activation pass before it works out the new capacities (A8).
    bool activationBeforeRefresh;
    /// Sharing falls back on absolute capacities or even weights where a guarantee lacks a type (P14).
    bool fallbackWeights;
    /// A request's partition is tested after its room and its missed chances (A34).
    bool partitionTestLast;
    /// Absolute minimums break a tie between siblings if either has one, not only if both do (A22).
    bool tieByEitherMinimum;
    /// Brackets make a queue absolute even when its memory is 0 (C28).
    bool absoluteByBrackets;
    /// Scheduling is asynchronous unless it is switched off (A48).
    bool asynchronousByDefault;
};

constexpr Behaviours behavioursOf(HadoopVersion version)
{
    const bool since34 = version >= HadoopVersion::V3_4_1;
    const bool since35 = version >= HadoopVersion::V3_5_0;
    return {.flexibleQueues = since34,
            .liftableUserLimits = since34,
            .checksMaximumAgainstCapacity = !since34,
            .rootMayMixKinds = !since34,
            .rootHasEveryLabel = since34,
            .applicationLimitOverPartitions = since34,
            .childLimitByParentMaximum = since34,
            .absoluteMaximumFromParent = since34,
            .roomInEveryType = since34,
            .mastersMayBorrow = since34,
            .mappingFallsBackToDefault = since34,
            .refusalRefreshesAgain = since34,
            .guaranteesBeforeNodes = since34,
            .activationBeforeRefresh = !since34,
            .fallbackWeights = since34,
            .partitionTestLast = since35,
            .tieByEitherMinimum = since35,
            .absoluteByBrackets = since35,
            .asynchronousByDefault = since35};
}

} // namespace yarnscope
