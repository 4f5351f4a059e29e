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
    for (const auto& [aspect, series] : hidden) {
        blindness |= sight.untold.has(aspect) ? series : 0;
    }
    return blindness;
}

} // namespace

SeriesBuilder::Values SeriesBuilder::valuesOf(const ClusterState& state, const QueueRecord& queue)
{
    const ContainerTotals& totals = queue.totals;
    return {.amounts = {queue.sampled.used.value_or(queue.used),
                        state.demandKnown ? std::optional(queue.sampled.pending.value_or(queue.pending)) : std::nullopt,
                        queue.sampled.reserved.value_or(queue.reserved), queue.share.guaranteed, queue.share.maximum,
                        queue.share.ideal, queue.parent ? std::nullopt : std::optional(state.capacity)},
            .tallies = std::array{totals.allocated, totals.acquired, totals.nodeLocal, totals.rackLocal,
                                  totals.offSwitch, totals.warned, totals.killed, totals.spared},
            .types = state.types.count()};
}

template <class Changed>
void SeriesBuilder::compare(const ClusterState& state, const QueueRecord& queue, const Changed& changed)
{
    m_values.resize(state.queues.size());
    Values& before = m_values[indexOf(queue.id)];
    const Values now = valuesOf(state, queue);
    for (std::size_t index = 0; index < amountCount; ++index) {
        const std::optional<Resource>& amount = now.amounts[index];
        for (std::size_t type = 0; amount && type < now.types; ++type) {
            if (!before.amounts[index] || type >= before.types || (*before.amounts[index])[type] != (*amount)[type]) {
                changed(seriesKey(queue.id, static_cast<Amount>(index), type), (*amount)[type]);
            }
        }
    }
    for (std::size_t index = 0; index < tallyCount; ++index) {
        if (!before.tallies || (*before.tallies)[index] != (*now.tallies)[index]) {
            changed(seriesKey(queue.id, static_cast<Tally>(index)), (*now.tallies)[index]);
        }
    }
    before = now;
}

SeriesBuilder::SeriesBuilder(const ClusterState& opening, Millis resolution)
    : m_chunk{.resolution = resolution}, m_blindness(blindnessOf(opening.sight))
{
    m_chunk.tracks[blindnessKey].opening = m_blindness;
    for (const QueueRecord& queue : opening.queues) {
        compare(opening, queue, [&](SeriesKey key, std::int64_t value) { m_chunk.tracks[key].opening = value; });
    }
}

void SeriesBuilder::touch(std::span<const QueueId> queues)
{
    for (const QueueId queue : queues) {
        const std::size_t index = indexOf(queue);
        m_isTouched.resize(std::max(m_isTouched.size(), index + 1));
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
        compare(state, queue, [&](SeriesKey key, std::int64_t value) {
            m_chunk.tracks[key].add({.time = at, .min = value, .max = value, .last = value}, m_chunk.resolution);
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
