#include "widgets/common/view_state.h"

#include <algorithm>
#include <cmath>

namespace yarnscope {

namespace {

constexpr Millis shortestView{20};
/// So that the first seconds of a run do not race across the whole width.
constexpr Millis shortestWholeView = std::chrono::minutes(1);
constexpr std::size_t rememberedRanges = 100;

Millis scaledBy(Millis length, double factor)
{
    return Millis(std::llround(static_cast<double>(length.count()) * factor));
}

} // namespace

ViewState::ViewState(QObject* parent) : QObject(parent), m_visible(wholeRange()) {}

template <class Value>
void ViewState::change(Value& member, const Value& value, void (ViewState::*changed)())
{
    if (member != value) {
        member = value;
        emit(this->*changed)();
    }
}

void ViewState::reset()
{
    m_earlierRanges.clear();
    m_wholeRun = true;
    followLive();
    setExtent({});
    setHoverTime({});
    setMarkedRange({});
    select({});
    setAtRisk({});
}

void ViewState::setAtRisk(const std::set<ContainerId>& containers)
{
    change(m_atRisk, containers, &ViewState::atRiskChanged);
}

void ViewState::setExtent(TimeRange extent)
{
    change(m_extent, extent, &ViewState::extentChanged);
    if (m_wholeRun) {
        show(wholeRange());
    } else if (m_live) {
        show({extent.end - m_visible.length(), extent.end});
    }
    if (m_live) {
        change(m_playhead, extent.end, &ViewState::playheadChanged);
    }
}

void ViewState::setVisibleRange(TimeRange range)
{
    rememberRange();
    adjustVisibleRange(range);
}

void ViewState::adjustVisibleRange(TimeRange range)
{
    m_wholeRun = false;
    change(m_live, false, &ViewState::followsLiveChanged);
    show(range);
}

void ViewState::zoom(double factor, Millis anchor)
{
    const Millis length = std::max(scaledBy(m_visible.length(), factor), shortestView);
    m_wholeRun = length >= wholeRange().length();
    if (m_live && (m_running || m_wholeRun || anchor >= m_extent.end)) {
        show({m_extent.end - length, m_extent.end});
        return;
    }
    change(m_live, false, &ViewState::followsLiveChanged);
    const double applied = static_cast<double>(length.count()) / static_cast<double>(m_visible.length().count());
    const Millis start = anchor - scaledBy(anchor - m_visible.start, applied);
    show({start, start + length});
}

void ViewState::pan(Millis by)
{
    if (m_wholeRun || (m_live && by >= Millis{})) {
        return;
    }
    change(m_live, false, &ViewState::followsLiveChanged);
    show({m_visible.start + by, m_visible.end + by});
}

void ViewState::showWholeRun()
{
    rememberRange();
    m_wholeRun = true;
    show(wholeRange());
}

void ViewState::zoomBack()
{
    if (m_earlierRanges.empty()) {
        m_wholeRun = true;
        show(wholeRange());
        return;
    }
    const TimeRange earlier = m_earlierRanges.back();
    m_earlierRanges.pop_back();
    m_wholeRun = earlier.length() >= wholeRange().length();
    if (!m_wholeRun) {
        change(m_live, false, &ViewState::followsLiveChanged);
    }
    show(earlier);
}

Viewport ViewState::viewport(int pixels) const
{
    if (m_wholeRun) {
        return {.pixels = pixels};
    }
    const TimeRange range = m_live ? TimeRange{m_extent.start, m_extent.start + m_visible.length()} : m_visible;
    return {.range = range, .follow = m_live, .pixels = pixels};
}

void ViewState::followLive()
{
    change(m_live, true, &ViewState::followsLiveChanged);
    setExtent(m_extent);
}

void ViewState::setPlayhead(Millis time)
{
    time = std::clamp(time, m_extent.start, m_extent.end);
    change(m_live, false, &ViewState::followsLiveChanged);
    change(m_playhead, time, &ViewState::playheadChanged);
    if (time < m_visible.start || time > m_visible.end) {
        const Millis start = time - (m_visible.length() / 2);
        show({start, start + m_visible.length()});
    }
}

void ViewState::setHoverTime(std::optional<Millis> time)
{
    change(m_hover, time, &ViewState::hoverTimeChanged);
}

void ViewState::setMarkedRange(std::optional<TimeRange> range)
{
    change(m_marked, range, &ViewState::markedRangeChanged);
}

void ViewState::markFromPlayhead()
{
    const Millis end = m_marked && m_marked->end > m_playhead ? m_marked->end : m_extent.end;
    setMarkedRange(m_playhead < end ? std::optional(TimeRange{m_playhead, end}) : std::nullopt);
}

void ViewState::markToPlayhead()
{
    const Millis start = m_marked && m_marked->start < m_playhead ? m_marked->start : m_extent.start;
    setMarkedRange(start < m_playhead ? std::optional(TimeRange{start, m_playhead}) : std::nullopt);
}

void ViewState::select(const Selection& selection)
{
    change(m_selection, selection, &ViewState::selectionChanged);
}

TimeRange ViewState::wholeRange() const
{
    return {m_extent.start, std::max(m_extent.end, m_extent.start + shortestWholeView)};
}

void ViewState::show(TimeRange range)
{
    const TimeRange whole = wholeRange();
    const Millis length = std::clamp(range.length(), shortestView, whole.length());
    const Millis start = std::clamp(range.start, whole.start, whole.end - length);
    change(m_visible, {start, start + length}, &ViewState::visibleRangeChanged);
}

void ViewState::rememberRange()
{
    if (m_earlierRanges.size() == rememberedRanges) {
        m_earlierRanges.erase(m_earlierRanges.begin());
    }
    m_earlierRanges.push_back(m_visible);
}

} // namespace yarnscope
