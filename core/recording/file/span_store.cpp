#include "core/recording/file/span_store.h"

#include "core/recording/spans/span_coding.h"
#include "core/recording/storage/storage_failure.h"

#include <algorithm>

namespace yarnscope {

namespace {

/// Applications are kept in runs of so many, so that scrolling seldom has to read again.
constexpr std::size_t applicationsPerRun = 512;
/// The same for racks. A run fills a screen or two.
constexpr std::size_t racksPerRun = 32;

RackSummary takeRacks(RackSummary& from, const RackRange& run)
{
    RackSummary taken;
    for (auto rack = from.racks.lower_bound(run.first); rack != from.racks.end() && run.contains(rack->first);) {
        taken.racks.insert(from.racks.extract(rack++));
    }
    return taken;
}

} // namespace

void SpanStore::refresh(TimeRange recorded)
{
    m_recorded = recorded;
    m_isCurrent = false;
    m_nodesByRack.reset();
    m_recentRacks.clear();
    if (m_firstSegment != m_segments.first()) {
        m_firstSegment = m_segments.first();
        m_bundles.clear();
        m_groups = {};
        m_lists.clear();
        m_racks.clear();
    }
}

void SpanStore::catchUp()
{
    if (m_isCurrent) {
        return;
    }
    const ClusterState& head = m_segments.head();
    m_groups[indexOf(Grouping::ByNode)].resize(head.nodes.size());
    m_groups[indexOf(Grouping::ByApplication)].resize(head.applicationsSeen);
    while (m_firstSegment + std::ssize(m_bundles) < m_segments.open()) {
        readOutline(m_firstSegment + std::ssize(m_bundles));
    }
    m_recent = m_segments.openSpans();
    for (const auto& [id, container] : head.containers) {
        m_recent.add(container, m_recorded.end);
    }
    for (const SpanRecord& span : m_recent.spans) {
        for (const Grouping grouping : {Grouping::ByNode, Grouping::ByApplication}) {
            m_groups[indexOf(grouping)][groupOf(span, grouping)].extent.add(GroupExtent::of(span, grouping));
        }
    }
    m_recentOrder.reset();
    m_isCurrent = true;
}

void SpanStore::readOutline(std::int64_t segment)
{
    Statement row = m_database.prepare("SELECT outline FROM outlines WHERE segment = ?");
    requireIntact(row.with(segment).next());
    Outline outline = Outline::decode(row.take<std::string>());
    const auto note = [&](Grouping grouping, std::size_t index, const GroupExtent& extent) -> Group& {
        std::vector<Group>& groups = m_groups[indexOf(grouping)];
        requireIntact(index < groups.size());
        Group& group = groups[index];
        group.extent.add(extent);
        group.firstSegment = std::min(group.firstSegment, segment);
        group.lastSegment = segment;
        return group;
    };
    for (const Outline::Node& node : outline.nodes) {
        note(Grouping::ByNode, indexOf(node.id), {.lanes = node.lanes}).bundle = node.bundle;
    }
    for (const auto& [ordinal, extent] : outline.applications) {
        note(Grouping::ByApplication, m_segments.renumbered(ordinal), extent);
    }
    m_bundles.push_back(std::move(outline.bundles));
}

const GroupExtent& SpanStore::extentOf(Grouping grouping, std::size_t group)
{
    catchUp();
    return m_groups[indexOf(grouping)][group].extent;
}

const SpanList& SpanStore::recent(Grouping grouping)
{
    if (std::exchange(m_recentOrder, grouping) != grouping) {
        m_recent.sortBy(grouping);
    }
    return m_recent;
}

SpanList SpanStore::readBundle(std::int64_t segment, std::size_t bundle,
                               std::optional<std::size_t> lastApplication) const
{
    Statement row = m_database.prepare("SELECT spans FROM spans WHERE segment = ? AND bundle = ?");
    requireIntact(row.with(segment, bundle).next());
    const auto isLater = [&](std::uint32_t stored) { return m_segments.renumbered(stored) > lastApplication; };
    const auto bytes = row.take<std::string>();
    SpanList list = lastApplication ? decodeSpans(bytes, isLater) : decodeSpans(bytes);
    const ClusterState& head = m_segments.head();
    for (SpanRecord& span : list.spans) {
        span.application = m_segments.renumbered(span.application);
        requireIntact(span.application < head.applicationsSeen && indexOf(span.node) < head.nodes.size() &&
                      indexOf(span.queue) < head.queues.size());
    }
    return list;
}

std::shared_ptr<const SpanList> SpanStore::ofNodes(std::int64_t segment, std::size_t bundle)
{
    const Key key(segment, Grouping::ByNode, bundle);
    if (auto known = m_lists.find(key)) {
        return known;
    }
    SpanList list = readBundle(segment, bundle);
    list.sortBy(Grouping::ByNode);
    return m_lists.insert(key, std::move(list));
}

/// Any bundle may have its spans, so all are read, once for all the runs that are wanted.
std::shared_ptr<const SpanList> SpanStore::ofApplications(std::int64_t segment, std::size_t application,
                                                          std::span<const std::size_t> neighbours)
{
    const auto keyOf = [&](std::size_t run) { return Key(segment, Grouping::ByApplication, run); };
    const std::size_t wanted = application / applicationsPerRun;
    if (auto known = m_lists.find(keyOf(wanted))) {
        return known;
    }
    std::map<std::size_t, SpanList> runs{{wanted, {}}};
    for (const std::size_t neighbour : neighbours) {
        if (const std::size_t run = neighbour / applicationsPerRun; !runs.contains(run) && !m_lists.find(keyOf(run))) {
            runs.try_emplace(run);
        }
    }
    const auto& bundles = m_bundles[static_cast<std::size_t>(segment - m_firstSegment)];
    // An application that lasts through many segments is among their oldest, so little else is decoded for it.
    const std::size_t last = ((runs.rbegin()->first + 1) * applicationsPerRun) - 1;
    for (std::size_t bundle = 0; bundle < bundles.size(); ++bundle) {
        const SpanList list = bundles[bundle] ? readBundle(segment, bundle, last) : SpanList{};
        for (const SpanRecord& span : list.spans) {
            if (const auto run = runs.find(span.application / applicationsPerRun); run != runs.end()) {
                run->second.add(span, list.warningsOf(span));
            }
        }
    }
    std::shared_ptr<const SpanList> found;
    for (auto& [run, list] : runs) {
        list.sortBy(Grouping::ByApplication);
        auto kept = m_lists.insert(keyOf(run), std::move(list));
        found = run == wanted ? std::move(kept) : std::move(found);
    }
    return found;
}

void SpanStore::forEachSpan(Grouping grouping, std::size_t group, TimeRange range,
                            std::span<const std::size_t> neighbours, const Visitor& visit)
{
    catchUp();
    const Group& place = m_groups[indexOf(grouping)][group];
    // A span is stored where it ended, which may be in any later segment.
    const std::int64_t first = std::max(place.firstSegment, m_segments.at(range.start - Millis(1)));
    for (std::int64_t segment = first; segment <= place.lastSegment; ++segment) {
        const auto& bundles = m_bundles[static_cast<std::size_t>(segment - m_firstSegment)];
        const auto mayShow = [&](const std::optional<Millis>& earliest) { return earliest && *earliest < range.end; };
        std::shared_ptr<const SpanList> list;
        if (grouping == Grouping::ByApplication && std::ranges::any_of(bundles, mayShow)) {
            list = ofApplications(segment, group, neighbours);
        } else if (grouping == Grouping::ByNode && place.bundle < bundles.size() && mayShow(bundles[place.bundle])) {
            list = ofNodes(segment, place.bundle);
        }
        if (list) {
            visit(*list, list->ofGroup(grouping, group));
        }
    }
    const SpanList& latest = recent(grouping);
    visit(latest, latest.ofGroup(grouping, group));
}

const NodesByRack& SpanStore::racks()
{
    if (!m_nodesByRack) {
        m_nodesByRack = nodesByRack(m_segments.head().nodes);
    }
    return *m_nodesByRack;
}

std::vector<RackRange> SpanStore::runsOf(const RackRange& wanted)
{
    std::vector<RackRange> runs;
    for (std::size_t place = 0; const auto& [name, members] : racks()) {
        if (place++ % racksPerRun == 0) {
            runs.push_back({.first = std::string(name)});
        }
        runs.back().last = name;
    }
    std::erase_if(runs,
                  [&](const RackRange& run) { return run.endsBefore(wanted.first) || wanted.endsBefore(run.first); });
    return runs;
}

RackSummary SpanStore::readRacks(std::int64_t segment, const RackRange& run) const
{
    Statement row = m_database.prepare("SELECT racks FROM outlines WHERE segment = ?");
    requireIntact(row.with(segment).next());
    RackSummary summary = RackSummary::decode(row.take<std::string>(), run);
    const ClusterState& head = m_segments.head();
    for (auto& [name, rack] : summary.racks) {
        for (const SpanBlock& block : rack.blocks) {
            requireIntact(indexOf(block.queue) < head.queues.size());
        }
        for (RackSummary::Mark& mark : rack.marks) {
            mark.application = m_segments.renumbered(mark.application);
            requireIntact(mark.application < head.applicationsSeen);
        }
    }
    return summary;
}

RackSummary SpanStore::summarizeRecent(const RackRange& run)
{
    const ClusterState& head = m_segments.head();
    std::vector<bool> isWanted(head.nodes.size());
    for (const auto& [name, members] : racks()) {
        for (std::size_t index = 0; run.contains(name) && index < members.size(); ++index) {
            isWanted[indexOf(members[index])] = true;
        }
    }
    SpanList spans;
    const SpanList& ended = m_segments.openSpans();
    for (const SpanRecord& span : ended.spans) {
        if (isWanted[indexOf(span.node)]) {
            spans.add(span, ended.warningsOf(span));
        }
    }
    for (const auto& [id, container] : head.containers) {
        if (isWanted[indexOf(container.node)]) {
            spans.add(container, m_recorded.end);
        }
    }
    spans.sortBy(Grouping::ByNode);
    const TimeRange time{std::max(m_segments.startOf(m_segments.open()), m_recorded.start), m_recorded.end};
    return RackSummary::of(spans, head.nodes, time, true, run);
}

void SpanStore::forEachRackSummary(TimeRange range, const RackRange& wanted,
                                   const std::function<void(const RackSummary&)>& visit)
{
    const std::vector<RackRange> runs = runsOf(wanted);
    // The runs that a segment lacks are read in one pass.
    const auto visitRuns = [&](const auto& find, const auto& read, const auto& keep) {
        std::vector<const RackRange*> missing;
        for (const RackRange& run : runs) {
            if (const auto known = find(run)) {
                visit(*known);
            } else {
                missing.push_back(&run);
            }
        }
        RackSummary all = missing.empty() ? RackSummary() : read({missing.front()->first, missing.back()->last});
        for (const RackRange* run : missing) {
            RackSummary part = takeRacks(all, *run);
            visit(part);
            keep(*run, std::move(part));
        }
    };
    for (std::int64_t segment = m_segments.at(range.start - Millis(1)); segment < m_segments.open(); ++segment) {
        visitRuns([&](const RackRange& run) { return m_racks.find({segment, run}); },
                  [&](const RackRange& racks) { return readRacks(segment, racks); },
                  [&](const RackRange& run, RackSummary part) { m_racks.insert({segment, run}, std::move(part)); });
    }
    visitRuns([&](const RackRange& run) { return m_recentRacks.contains(run) ? &m_recentRacks.at(run) : nullptr; },
              [&](const RackRange& racks) { return summarizeRecent(racks); },
              [&](const RackRange& run, RackSummary part) { m_recentRacks[run] = std::move(part); });
}

} // namespace yarnscope
