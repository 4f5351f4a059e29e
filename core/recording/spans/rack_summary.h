#pragma once

#include "core/recording/spans/span_list.h"

#include <map>

namespace yarnscope {

/// The racks whose names lie between these two, both included. By default that is all of them.
struct RackRange {
    std::string first;
    std::optional<std::string> last;

    [[nodiscard]] bool endsBefore(std::string_view rack) const { return last && *last < rack; }
    [[nodiscard]] bool contains(std::string_view rack) const { return first <= rack && !endsBefore(rack); }

    friend auto operator<=>(const RackRange&, const RackRange&) = default;
};

/// How full each rack was during one segment, so that a folded rack is drawn without reading its containers.
struct RackSummary {
    struct Mark {
        Millis time{};
        std::int64_t number = 0;
        std::uint32_t application = 0;
        std::int32_t attempt = 0;
        std::int32_t epoch = 0;
        MarkKind kind = MarkKind::Warned;
    };

    struct Rack {
        /// Their fill is of its memory. They do not count containers.
        std::vector<SpanBlock> blocks;
        /// Every one of the containers that ended in the segment, even from before it.
        std::vector<Mark> marks;
    };

    std::map<std::string, Rack, std::less<>> racks;

    /// `spans`, sorted by node, are those that ended within `time` or were live at its end. The marks of the live ones
    /// belong to a later segment, unless this one is `open`. Only the spans on the `wanted` racks need be there.
    static RackSummary of(const SpanList& spans, const std::vector<NodeRecord>& nodes, TimeRange time, bool open,
                          const RackRange& wanted = {});

    [[nodiscard]] std::string encode() const;
    /// Throws StorageFailure, but leaves it to the caller to check the ids.
    static RackSummary decode(std::string_view bytes, const RackRange& wanted = {});

    [[nodiscard]] std::size_t bytesHeld() const;
};

/// The registered nodes of each rack, by rising id. The names point into the nodes' records.
using NodesByRack = std::map<std::string_view, std::vector<NodeId>>;

NodesByRack nodesByRack(const std::vector<NodeRecord>& nodes);

} // namespace yarnscope
