#include "core/recording/index/series_builder.h"

#include <utility>

namespace yarnscope {

namespace {

std::int64_t blindnessOf(const Sight& sight)
{
    static constexpr std::array<std::pair<Aspect, std::int64_t>, 9> hidden{{
        {Aspect::Capacity, blindnessTo(Amount::Capacity)},
        {Aspect::Usage, blindnessTo(Amount::Used)},
        {Aspect::Reservations, blindnessTo(Amount::Reserved)},
        {Aspect::Demand, blindnessTo(Amount::Pending)},
        {Aspect::Allocations, blindnessTo(Tally::Allocated)},
        {Aspect::Acquisitions, blindnessTo(Tally::Acquired)},
        {Aspect::Locality,
         blindnessTo(Tally::NodeLocal) | blindnessTo(Tally::RackLocal) | blindnessTo(Tally::OffSwitch)},
        {Aspect::Warnings, blindnessTo(Tally::Warned) | blindnessTo(Tally::Spared)},
        {Aspect::Kills, blindnessTo(Tally::Killed)},
    }};
    std::int64_t blindness = sight.gap ? -1 : 0;
    if (sight.untold.bits == 0) {
        return blindness;
    }
    for (const auto& [aspect, series] : hidden) {
        blindness |= sight.untold.has(aspect) ? series : 0;
    }
    return blindness;
}

/// By Amount. Null is unknown.
std::array<const Resource*, amountCount> amountsOf(const ClusterState& state, const QueueRecord& queue)
{
    const auto orElse = [](const std::optional<Resource>& amount, const Resource* other = nullptr) {
        return amount ? &*amount : other;
    };
    return {orElse(queue.sampled.used, &queue.used),
            state.demandKnown ? orElse(queue.sampled.pending, &queue.pending) : nullptr,
            orElse(queue.sampled.reserved, &queue.reserved),
            orElse(queue.share.guaranteed),
            orElse(queue.share.maximum),
            orElse(queue.share.ideal),
            queue.parent ? nullptr : &state.capacity,
            state.sight.demandInferred ? &queue.requested : nullptr};
}

/// By Tally.
std::array<std::int64_t, tallyCount> talliesOf(const ContainerTotals& totals)
{
    return {totals.allocated, totals.acquired, totals.nodeLocal, totals.rackLocal,
            totals.offSwitch, totals.warned,   totals.killed,    totals.spared};
}

} // namespace

template <class Changed>
void SeriesBuilder::compare(const ClusterState& state, const QueueRecord& queue, const Changed& changed)
{
    const auto note = [&](Latest& latest, std::int64_t value, auto... kind) {
        if (std::exchange(latest.value, value) != value && value != Latest::unknown) {
            latest.track = latest.track ? latest.track : &m_chunk.tracks[seriesKey(queue.id, kind...)];
            changed(*latest.track, value);
        }
    };
    if (indexOf(queue.id) >= m_values.size()) {
        m_values.resize(state.queues.size());
    }
    Values& before = m_values[indexOf(queue.id)];
    const auto amounts = amountsOf(state, queue);
    const std::size_t types = state.types.count();
    for (std::size_t type = 0; type < types; ++type) {
        for (std::size_t index = 0; index < amountCount; ++index) {
            note(before.amounts[type][index], amounts[index] ? (*amounts[index])[type] : Latest::unknown,
                 static_cast<Amount>(index), type);
        }
    }
    const auto tallies = talliesOf(queue.totals);
    for (std::size_t index = 0; index < tallyCount; ++index) {
        note(before.tallies[index], tallies[index], static_cast<Tally>(index));
    }
}

SeriesBuilder::SeriesBuilder(const ClusterState& opening, Millis resolution)
    : m_chunk{.resolution = resolution}, m_blindness(blindnessOf(opening.sight))
{
    m_chunk.tracks[blindnessKey].opening = m_blindness;
    for (const QueueRecord& queue : opening.queues) {
        compare(opening, queue, [](Track& track, std::int64_t value) { track.opening = value; });
    }
}

void SeriesBuilder::touch(std::span<const QueueId> queues)
{
    for (const QueueId queue : queues) {
        const std::size_t index = indexOf(queue);
        if (index >= m_isTouched.size()) {
            m_isTouched.resize(index + 1);
        }
        if (!m_isTouched[index]) {
            m_isTouched[index] = true;
            m_touched.push_back(queue);
        }
    }
}

void SeriesBuilder::sample(const ClusterState& state, Millis at)
{
    if (const std::int64_t blindness = blindnessOf(state.sight); std::exchange(m_blindness, blindness) != blindness) {
        m_chunk.tracks[blindnessKey].add({.time = at, .last = blindness}, m_chunk.resolution);
    }
    // The root holds the nodes' capacity, which changes with no queue touched.
    if (!state.queues.empty()) {
        touch({&rootQueue, 1});
    }
    // The list grows as parents join it.
    for (std::size_t next = 0; next != m_touched.size();) {
        const QueueRecord& queue = state.queues[indexOf(m_touched[next++])];
        compare(state, queue, [&](Track& track, std::int64_t value) {
            track.add({.time = at, .min = value, .max = value, .last = value}, m_chunk.resolution);
        });
        if (queue.parent) {
            touch({&*queue.parent, 1});
        }
    }
    for (const QueueId queue : m_touched) {
        m_isTouched[indexOf(queue)] = false;
    }
    m_touched.clear();
}

} // namespace yarnscope
