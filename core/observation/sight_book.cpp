#include "core/observation/sight_book.h"

#include <utility>

namespace yarnscope::observation {

namespace {

/// Hadoop refreshes its counters every ten seconds, and a poll may come later still.
constexpr Millis counterLag = std::chrono::seconds(30);
constexpr Millis longestCredit = std::chrono::minutes(10);
/// A failover, or a log's rotation, leaves a shorter silence.
constexpr Millis shortestGap = std::chrono::minutes(1);

} // namespace

void SightBook::learn(const Fact& fact)
{
    if (const auto* container = std::get_if<fact::Container>(&fact.content)) {
        const auto note = [this](Aspect aspect, bool told) { m_ahead.set(aspect, told || m_ahead.has(aspect)); };
        note(Aspect::Usage, container->size.has_value());
        note(Aspect::Reservations, container->milestone == Milestone::Reserved);
        note(Aspect::Allocations, container->milestone == Milestone::Allocated);
        note(Aspect::Acquisitions, container->milestone == Milestone::Acquired);
        note(Aspect::Locality, container->locality.has_value());
        note(Aspect::Warnings, container->milestone == Milestone::Warned);
        note(Aspect::Kills, container->cause == EndCause::Preempted || container->exitStatus);
    } else {
        m_coverageAhead = m_coverageAhead || std::holds_alternative<fact::Coverage>(fact.content);
        m_samplesAhead = m_samplesAhead || std::holds_alternative<fact::QueueUsage>(fact.content);
    }
}

void SightBook::notice(const Fact& fact)
{
    if (std::exchange(m_gapIsOurs, false)) {
        m_gap.reset();
    }
    if (fact.witness == Witness::Reply) {
        const bool requests = std::holds_alternative<fact::Requests>(fact.content);
        m_demandTold = m_demandTold || requests;
        m_polled = m_polled || requests || std::holds_alternative<fact::QueueUsage>(fact.content);
    }
}

void SightBook::managerStarted()
{
    m_fromManagerStart = true;
}

void SightBook::close(Witness witness)
{
    int& open = witness == Witness::Log ? m_logs : m_timelines;
    open = std::max(open - 1, 0);
}

void SightBook::apply(const Fact& fact, const fact::Coverage& told)
{
    if (told.begins) {
        ++(fact.witness == Witness::Log ? m_logs : m_timelines);
    } else if (m_live) {
        close(fact.witness);
    } else {
        m_closing.emplace_back(m_outlet.now(), fact.witness);
    }
    if (told.begins && !m_live) {
        for (const auto& [queue, sample] : std::exchange(m_samples, {})) {
            m_outlet.send(event::UsageSampled{.queue = queue});
        }
    }
}

void SightBook::apply(const fact::Gap& told)
{
    m_gap = told.begins ? std::optional(told.cause) : std::nullopt;
}

void SightBook::waitFor(Millis next)
{
    const bool wasCovered = isCovered();
    for (; !m_closing.empty() && (m_live || next - m_closing.front().first > shortestGap); m_closing.pop_front()) {
        close(m_closing.front().second);
    }
    if (wasCovered && !isCovered() && !m_gap && !m_live && next - m_outlet.now() > shortestGap) {
        m_gap = phrase("Observer", "No file covers this time.").english();
        m_gapIsOurs = true;
        m_fromManagerStart = false;
    }
}

void SightBook::apply(const Fact& fact, const fact::QueueUsage& told, QueueId queue)
{
    // Saved replies are far apart, so containers give the truer picture. Live polls also see what a log's tail cannot.
    const bool stays = m_live && fact.witness == Witness::Reply;
    if (isCovered() && !stays) {
        return;
    }
    UsageSample& sample = m_samples[queue];
    const UsageSample before = sample;
    takeDetail(sample.used, m_outlet.resourceOf(told.used), true);
    takeDetail(sample.reserved, m_outlet.resourceOf(told.reserved), true);
    takeDetail(sample.pending, m_outlet.resourceOf(told.pending), true);
    m_reservedSampled = m_reservedSampled || told.reserved;
    m_demandTold = m_demandTold || told.pending;
    if (sample != before) {
        m_outlet.send(event::UsageSampled{queue, sample});
    }
}

void SightBook::credit(QueueId queue, Aspect allocationsOrKills)
{
    if (hasLog() && !m_live) {
        return;
    }
    std::deque<Millis>& times = m_credits[{queue, allocationsOrKills}];
    times.push_back(m_outlet.now());
    while (times.front() < m_outlet.now() - longestCredit) {
        times.pop_front();
    }
}

std::int64_t SightBook::beyondCredit(const Fact& fact, QueueId queue, Aspect aspect, std::int64_t counted)
{
    std::deque<Millis>& times = m_credits[{queue, aspect}];
    times.erase(times.begin(), std::ranges::lower_bound(times, fact.after.value_or(m_outlet.now()) - counterLag));
    const std::int64_t credited = std::clamp<std::int64_t>(counted, 0, std::ssize(times));
    times.erase(times.begin(), times.begin() + credited);
    return isCovered() ? 0 : std::max<std::int64_t>(counted - credited, 0);
}

void SightBook::apply(const Fact& fact, const fact::Counted& told, QueueId queue)
{
    m_counted = true;
    event::Missed missed{.queue = queue,
                         .allocated = beyondCredit(fact, queue, Aspect::Allocations, told.allocated),
                         .killed = beyondCredit(fact, queue, Aspect::Kills, told.killed)};
    if (!hasLog()) {
        missed.nodeLocal = told.nodeLocal;
        missed.rackLocal = told.rackLocal;
        missed.offSwitch = told.offSwitch;
    }
    if (!m_ahead.has(Aspect::Warnings) && told.warned > 0) {
        missed.warned = told.warned;
        m_warningsCounted = true;
    }
    if (missed.allocated + missed.nodeLocal + missed.rackLocal + missed.offSwitch + missed.warned + missed.killed > 0) {
        m_outlet.send(missed);
    }
}

bool SightBook::tells(Aspect aspect) const
{
    // Scraps are charted as they are only if there is nothing better. Beside a poll, say, the containers that happen to
    // have lasted until it would pass for all of the past.
    const bool scraps = m_ahead.has(aspect) && !m_coverageAhead;
    switch (aspect) {
    case Aspect::Usage:
        return isCovered() || !m_samples.empty() || (scraps && !m_samplesAhead);
    case Aspect::Reservations:
        return hasLog() || (m_reservedSampled && !m_samples.empty()) || scraps;
    case Aspect::Demand:
        return isCovered() || m_demandTold;
    case Aspect::Allocations:
    case Aspect::Kills:
        return isCovered() || m_counted || (m_ahead.has(aspect) && m_polled) || (scraps && !m_samplesAhead);
    case Aspect::Acquisitions:
        return hasLog() || scraps;
    case Aspect::Locality:
        return (hasLog() && m_ahead.has(aspect)) || (!hasLog() && m_counted) || scraps;
    case Aspect::Warnings:
        return m_warningsCounted || (hasLog() && m_ahead.has(aspect)) || scraps;
    case Aspect::EveryContainer:
        return m_timelines > 0 || (hasLog() && (m_fromManagerStart || (m_live && m_polled)));
    case Aspect::Capacity:
        break;
    }
    return true;
}

void SightBook::publish(bool capacityKnown)
{
    Sight sight{.demandInferred = isCovered() && !(m_live && m_demandTold), .gap = m_gap};
    for (std::size_t index = 0; index <= indexOf(Aspect::EveryContainer); ++index) {
        const auto aspect = static_cast<Aspect>(index);
        const bool told = aspect == Aspect::Capacity ? capacityKnown : tells(aspect);
        sight.untold.set(aspect, !told);
        m_everTold.set(aspect, told || m_everTold.has(aspect));
    }
    if (m_sent != sight) {
        m_everInferred = m_everInferred || sight.demandInferred;
        m_sent = sight;
        m_outlet.send(event::SightChanged{std::move(sight)});
    }
}

} // namespace yarnscope::observation
