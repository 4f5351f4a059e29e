#pragma once

#include "core/recording/spans/span_list.h"

namespace yarnscope {

/// The room that a node or an application takes in the timeline.
struct GroupExtent {
    std::uint32_t lanes = 0;
    Millis first = Millis::max();
    Millis last = Millis::min();

    void add(const GroupExtent& other)
    {
        lanes = std::max(lanes, other.lanes);
        first = std::min(first, other.first);
        last = std::max(last, other.last);
    }

    static GroupExtent of(const SpanRecord& span, Grouping grouping)
    {
        return {.lanes = laneOf(span, grouping) + 1, .first = span.start, .last = span.end};
    }
};

/// What the timeline must know of the containers that ended in a segment, before it reads any of them. They are
/// stored in bundles, each for a set of nodes.
struct Outline {
    struct Node {
        NodeId id{};
        /// The same in all segments.
        std::uint32_t bundle = 0;
        std::uint32_t lanes = 0;
    };

    struct Application {
        std::uint32_t ordinal = 0;
        GroupExtent extent;
    };

    /// The earliest start in each bundle, if it has any span.
    std::vector<std::optional<Millis>> bundles;
    /// These two are in rising order.
    std::vector<Node> nodes;
    std::vector<Application> applications;

    [[nodiscard]] std::string encode() const;
    /// Throws StorageFailure, but leaves it to the caller to check the ids.
    static Outline decode(std::string_view bytes);
};

} // namespace yarnscope
