#include "core/session/frame_builder.h"

#include "core/config/settings_summary.h"
#include "core/recording/timeline_reader.h"
#include "core/session/charted_queues.h"
#include "core/session/cluster_view.h"
#include "core/session/details.h"
#include "core/session/search.h"

#include <algorithm>

namespace yarnscope {

namespace {

constexpr int mostPixels = 16'384;

std::optional<bool> preemptionEnabledBy(const Properties& settings, const RecordingInfo& info)
{
    const HadoopVersion version = nearestHadoopVersion(info.hadoopVersion).value_or(RuleSet{}.version);
    const auto summary = summarizeSettings(settings, version);
    return summary && !settings.empty() ? std::optional(summary->preemptionEnabled) : std::nullopt;
}

} // namespace

Result<FramePtr> FrameBuilder::build(const FrameRequest& request, const Preview& preview)
{
    return guarded(m_reader.path(), [&] { return assemble(request, preview); });
}

FramePtr FrameBuilder::assemble(const FrameRequest& request, const Preview& preview)
{
    const std::int64_t firstSegment = m_reader.firstSegment();
    const bool grown = m_reader.refresh() || !m_frame.cluster;
    if (firstSegment != m_reader.firstSegment()) {
        m_frame = {};
    }
    const bool reselected = request.selection != m_request.selection;

    Frame frame = m_frame;
    frame.recorded = m_reader.recorded();
    frame.live = !request.cursor;
    frame.cursor = std::clamp(request.cursor.value_or(Millis::max()), frame.recorded.start, frame.recorded.end);
    // The past does not change as the recording grows, but a view also lists the queues that come later.
    const bool pastStands = m_frame.cluster && frame.cursor < m_frame.recorded.end &&
                            m_frame.cluster->queues.size() == m_reader.head().queues.size();
    if (frame.cursor != m_frame.cursor || (grown && !pastStands)) {
        frame.cluster = clusterAt(frame.cursor);
    }
    if (grown || request.overviewPixels != m_request.overviewPixels) {
        frame.overview = seriesFor({.viewport = {.pixels = request.overviewPixels}});
    }
    if (grown || reselected || request.timeline != m_request.timeline) {
        frame.timeline = timelineFor(request);
    }
    const bool nothingSelected = std::holds_alternative<std::monostate>(request.selection);
    if (!frame.details || reselected || (!nothingSelected && (grown || frame.cluster != m_frame.cluster))) {
        frame.details = std::make_shared<const Details>(
            detailsOf(request.selection, m_reader.stateAt(frame.cursor), *frame.cluster, m_reader));
    }
    if (request.search.empty()) {
        frame.matches = nullptr;
    } else if (grown || request.search != m_request.search) {
        frame.matches = std::make_shared<const Matches>(searchFor(request.search, m_reader));
    }
    SeriesRequest series = request.series;
    if (series.queues.empty()) {
        series.queues = chartedQueues(m_reader.head().queues, *frame.cluster, request.selection);
    }
    if (grown || series != m_series) {
        if (preview && frame.series && request != m_request && frame != m_frame && hasManyQueues(*frame.cluster)) {
            preview(std::make_shared<const Frame>(frame));
        }
        frame.series = seriesFor(series);
        m_series = std::move(series);
    }

    m_request = request;
    const bool changed = frame != m_frame;
    m_frame = std::move(frame);
    return changed ? std::make_shared<const Frame>(m_frame) : nullptr;
}

std::shared_ptr<const ClusterView> FrameBuilder::clusterAt(Millis cursor)
{
    const ClusterState& state = m_reader.stateAt(cursor);
    const ClusterView* previous = m_frame.cluster.get();
    const std::shared_ptr<ClusterView> view = m_views.take();
    fillView(*view, state, m_reader, previous);
    if (previous && m_configuration == state.configurations) {
        view->settings = previous->settings;
        view->preemptionEnabled = previous->preemptionEnabled;
    } else {
        view->settings = std::make_shared<const Properties>(m_reader.settings(state.configurations));
        view->preemptionEnabled = preemptionEnabledBy(*view->settings, m_reader.info());
        m_configuration = state.configurations;
    }
    return view;
}

TimeRange FrameBuilder::rangeOf(const Viewport& viewport) const
{
    const TimeRange recorded = m_reader.recorded();
    const Millis end = recorded.end + Millis(1);
    TimeRange range = viewport.range.value_or(TimeRange{recorded.start, end});
    range.end = std::max(range.end, range.start + Millis(1));
    if (viewport.follow && range.end < end) {
        return {end - range.length(), end};
    }
    return range;
}

std::shared_ptr<const SeriesSet> FrameBuilder::seriesFor(const SeriesRequest& request)
{
    if (request.viewport.pixels <= 0) {
        return nullptr;
    }
    SeriesQuery query{.range = rangeOf(request.viewport),
                      .pixels = std::min(request.viewport.pixels, mostPixels),
                      .resourceType = request.resourceType,
                      .queues = request.queues};
    // A wish may be left from the run before.
    std::erase_if(query.queues, [&](QueueId id) { return indexOf(id) >= m_reader.head().queues.size(); });
    if (query.resourceType >= m_reader.head().types.count()) {
        query.resourceType = 0;
    }
    return std::make_shared<const SeriesSet>(m_reader.series(query));
}

std::shared_ptr<const Timeline> FrameBuilder::timelineFor(const FrameRequest& request) const
{
    const Viewport& viewport = request.timeline.viewport;
    if (viewport.pixels <= 0) {
        return nullptr;
    }
    return std::make_shared<const Timeline>(readTimeline(m_reader, {.range = rangeOf(viewport),
                                                                    .pixels = std::min(viewport.pixels, mostPixels),
                                                                    .rows = request.timeline.rows,
                                                                    .selection = request.selection}));
}

} // namespace yarnscope
