#pragma once

#include "core/recording/file/segments.h"
#include "core/recording/index/lru_cache.h"
#include "core/recording/spans/outline.h"
#include "core/recording/spans/rack_summary.h"

#include <functional>

namespace yarnscope {

/// Finds the spans of a node or an application, live ones too. It reads from the file only what is asked for, and
/// keeps a bounded amount of that in memory.
class SpanStore {
public:
    /// Some of the spans of a list.
    using Visitor = std::function<void(const SpanList&, std::span<const SpanRecord>)>;

    SpanStore(const Database& database, const Segments& segments) : m_database(database), m_segments(segments) {}

    /// Call it after each Segments::refresh(). The work is left until something is asked.
    void refresh(TimeRange recorded);

    /// A group is a node's id or an application's ordinal.
    const GroupExtent& extentOf(Grouping grouping, std::size_t group);
    /// Visits at least those that show in `range` or have a mark in it, in the order of their segments. The groups
    /// in `neighbours` will be asked for next, and are read in the same pass.
    void forEachSpan(Grouping grouping, std::size_t group, TimeRange range, std::span<const std::size_t> neighbours,
                     const Visitor& visit);
    /// In the latest state. It is valid until the next refresh.
    const NodesByRack& racks();
    /// Of each segment that may have a block or a mark in `range`. A segment may come in several parts, which
    /// together hold at least the `wanted` racks.
    void forEachRackSummary(TimeRange range, const RackRange& wanted,
                            const std::function<void(const RackSummary&)>& visit);

private:
    struct Group {
        GroupExtent extent;
        /// The sealed segments that have its spans lie between these.
        std::int64_t firstSegment = INT64_MAX;
        std::int64_t lastSegment = INT64_MIN;
        /// Of a node.
        std::uint32_t bundle = 0;
    };

    /// A segment, and a bundle of nodes or a run of applications.
    using Key = std::tuple<std::int64_t, Grouping, std::size_t>;

    void catchUp();
    void readOutline(std::int64_t segment);
    const SpanList& recent(Grouping grouping);
    /// It may leave out the spans of applications after `lastApplication`.
    [[nodiscard]] SpanList readBundle(std::int64_t segment, std::size_t bundle,
                                      std::optional<std::size_t> lastApplication = {}) const;
    std::shared_ptr<const SpanList> ofNodes(std::int64_t segment, std::size_t bundle);
    std::shared_ptr<const SpanList> ofApplications(std::int64_t segment, std::size_t application,
                                                   std::span<const std::size_t> neighbours);
    std::vector<RackRange> runsOf(const RackRange& wanted);
    [[nodiscard]] RackSummary readRacks(std::int64_t segment, const RackRange& run) const;
    [[nodiscard]] RackSummary summarizeRecent(const RackRange& run);

    const Database& m_database;
    const Segments& m_segments;
    TimeRange m_recorded;
    /// Whether the outlines and `m_recent` are up to date. Folded racks need neither.
    bool m_isCurrent = false;
    std::int64_t m_firstSegment = 0;
    /// Outline::bundles of each segment that has been read, from the first.
    std::vector<std::vector<std::optional<Millis>>> m_bundles;
    /// By Grouping.
    std::array<std::vector<Group>, 2> m_groups;
    /// Those that are live or ended in the open segment, and how they are sorted.
    SpanList m_recent;
    std::optional<Grouping> m_recentOrder;
    std::optional<NodesByRack> m_nodesByRack;
    std::map<RackRange, RackSummary> m_recentRacks;
    LruCache<Key, SpanList> m_lists{std::size_t{128} << 20U};
    LruCache<std::pair<std::int64_t, RackRange>, RackSummary> m_racks{std::size_t{160} << 20U};
};

} // namespace yarnscope
