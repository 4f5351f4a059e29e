#include "core/recording/file/journal_model.h"

#include "core/model/overloaded.h"
#include "core/recording/file/observed_fields.h"

#include <tuple>

namespace yarnscope {

namespace {

constexpr std::size_t briefNodeColumn = 2 * briefCount;
constexpr std::size_t briefLocalityColumn = briefNodeColumn + 1;
constexpr std::size_t briefLeftNodeColumn = briefNodeColumn + 2;

constexpr std::size_t applicationColumnOf(Brief brief)
{
    return 2 * indexOf(brief);
}

constexpr std::size_t numberColumnOf(Brief brief)
{
    return 2 * indexOf(brief) + 1;
}

/// An event soon follows its cause, so its application is named by how far back it is in the history of those.
constexpr std::size_t causeOf(Brief brief)
{
    constexpr std::array causes{Brief::DemandRenewed, Brief::Allocated, Brief::Acquired,      Brief::Completed,
                                Brief::Allocated,     Brief::Completed, Brief::DemandRenewed, Brief::Reserved};
    return indexOf(causes[indexOf(brief)]);
}

/// Further back, the application's own number is shorter.
constexpr std::size_t farthestCause = 2048;

const ContainerId* briefContainerOf(const Event& event)
{
    return std::visit(
        []<class Kind>(const Kind& value) -> const ContainerId* {
            if constexpr (std::is_base_of_v<event::Placement, Kind> || std::is_same_v<Kind, event::Unreserved> ||
                          std::is_same_v<Kind, event::Acquired> || std::is_same_v<Kind, event::Running> ||
                          std::is_same_v<Kind, event::Completed>) {
                return &value.container;
            } else {
                return nullptr;
            }
        },
        event);
}

const ApplicationId* briefApplicationOf(const Event& event)
{
    if (const auto* demand = std::get_if<event::DemandSampled>(&event)) {
        return &demand->application;
    }
    const ContainerId* container = briefContainerOf(event);
    return container ? &container->application : nullptr;
}

auto repeatedPartOf(const event::Placement& placement)
{
    return std::tie(placement.queue, placement.partition, placement.size, placement.priority, placement.requestId,
                    placement.untold);
}

std::int64_t stepBetween(NodeId from, NodeId to)
{
    return static_cast<std::int64_t>(to) - static_cast<std::int64_t>(from);
}

NodeId steppedFrom(NodeId from, std::int64_t step)
{
    return static_cast<NodeId>(wrappingPlus(static_cast<std::int64_t>(from), step));
}

/// As if it asked for containers like its latest.
Resource expectedDemand(const event::DemandSampled& before, const Resource& size, std::int64_t more)
{
    Resource pending = before.pending;
    for (std::size_t type = 0; type < maxResourceTypes; ++type) {
        pending[type] = wrappingPlus(pending[type], wrappingTimes(size[type], more));
    }
    return pending;
}

} // namespace

JournalModel::Memory& JournalModel::memoryOf(const ApplicationId& application)
{
    const auto [entry, isNew] = m_indexes.try_emplace(application, static_cast<std::uint32_t>(m_memories.size()));
    if (isNew) {
        m_memories.emplace_back().demand.application = application;
        m_memories.back().placement.container.application = application;
    }
    return m_memories[entry->second];
}

std::size_t JournalModel::distanceOf(const Memory& memory, Brief brief) const
{
    const std::size_t position = memory.positions[causeOf(brief)];
    return position == 0 ? SIZE_MAX : m_histories[causeOf(brief)].size() - position;
}

std::optional<Brief> JournalModel::briefOf(const Memory& memory, const Event& event) const
{
    const auto ifSo = [](bool expected, Brief brief) { return expected ? std::optional(brief) : std::nullopt; };
    const ContainerId& last = memory.placement.container;
    if (const ContainerId* id = briefContainerOf(event);
        id && (id->attempt != last.attempt || id->epoch != last.epoch)) {
        return std::nullopt;
    }
    return std::visit(
        Overloaded{
            [&](const event::Allocated& allocated) {
                return ifSo(!allocated.fromReservation && repeatedPartOf(allocated) == repeatedPartOf(memory.placement),
                            Brief::Allocated);
            },
            [&](const event::Reserved& reserved) {
                return ifSo(repeatedPartOf(reserved) == repeatedPartOf(memory.placement), Brief::Reserved);
            },
            [&](const event::Unreserved&) { return std::optional(Brief::Unreserved); },
            [&](const event::Acquired& acquired) { return ifSo(!acquired.master, Brief::Acquired); },
            [&](const event::Running&) { return std::optional(Brief::Running); },
            [&](const event::Completed& completed) {
                return ifSo(completed.exitStatus == 0 && completed.cause == EndCause::Exited &&
                                completed.untold.bits == 0 && !completed.inferred,
                            Brief::Completed);
            },
            [&](const event::DemandSampled& demand) {
                const std::int64_t more = wrappingMinus(demand.containers, memory.demand.containers);
                return ifSo(demand.partition == memory.demand.partition &&
                                demand.pending == expectedDemand(memory.demand, memory.placement.size, more),
                            more < 0 ? Brief::DemandMet : Brief::DemandRenewed);
            },
            [](const auto&) { return std::optional<Brief>(); },
        },
        event);
}

std::optional<Brief> JournalModel::write(Encoder& encoder, const Event& event)
{
    const ApplicationId* application = briefApplicationOf(event);
    if (!application) {
        return std::nullopt;
    }
    const std::size_t known = m_memories.size();
    Memory& memory = memoryOf(*application);
    const std::optional<Brief> brief = known == m_memories.size() ? briefOf(memory, event) : std::nullopt;
    if (brief) {
        writeBrief(encoder, *brief, memory, event);
    }
    learn(memory, event);
    return brief;
}

/// What a container's number counts from.
std::int64_t JournalModel::numberBase(const Memory& memory, Brief brief)
{
    if (brief == Brief::Acquired || brief == Brief::Running) {
        return brief == Brief::Acquired ? memory.acquiredNumber : memory.runningNumber;
    }
    return memory.placement.container.number;
}

void JournalModel::writeBrief(Encoder& encoder, Brief brief, const Memory& memory, const Event& event) const
{
    const std::size_t distance = distanceOf(memory, brief);
    const bool near = brief != Brief::Completed && distance < farthestCause;
    encoder.column(applicationColumnOf(brief),
                   near ? static_cast<std::int64_t>(distance) : m_memories.data() - &memory - 1);
    if (const auto* demand = std::get_if<event::DemandSampled>(&event)) {
        encoder.column(numberColumnOf(brief), wrappingMinus(demand->containers, memory.demand.containers));
    } else if (const ContainerId* id = briefContainerOf(event)) {
        encoder.column(numberColumnOf(brief), wrappingMinus(id->number, numberBase(memory, brief)));
    }
    if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
        encoder.column(briefNodeColumn, stepBetween(m_lastNode, allocated->node));
        encoder.column(briefLocalityColumn, allocated->locality);
    } else if (const auto* reserved = std::get_if<event::Reserved>(&event)) {
        encoder.column(briefNodeColumn, stepBetween(m_lastNode, reserved->node));
    } else if (const auto* unreserved = std::get_if<event::Unreserved>(&event)) {
        encoder.column(briefLeftNodeColumn, stepBetween(memory.placement.node, unreserved->node));
    }
}

JournalModel::Memory& JournalModel::readApplication(Decoder& decoder, Brief brief)
{
    const std::int64_t code = decoder.column(applicationColumnOf(brief));
    if (code < 0) {
        const auto index = static_cast<std::size_t>(-(code + 1));
        requireIntact(index < m_memories.size());
        return m_memories[index];
    }
    const std::vector<std::uint32_t>& history = m_histories[causeOf(brief)];
    requireIntact(code < std::ssize(history));
    return m_memories[history[history.size() - 1 - static_cast<std::size_t>(code)]];
}

event::Placement JournalModel::readPlacement(Decoder& decoder, const Memory& memory, const ContainerId& id) const
{
    event::Placement placement = memory.placement;
    placement.container = id;
    placement.node = steppedFrom(m_lastNode, decoder.column(briefNodeColumn));
    return placement;
}

void JournalModel::read(Decoder& decoder, Brief brief, Event& event)
{
    Memory& memory = readApplication(decoder, brief);
    const std::int64_t more = decoder.column(numberColumnOf(brief));
    ContainerId id = memory.placement.container;
    id.number = wrappingPlus(numberBase(memory, brief), more);
    switch (brief) {
    case Brief::Allocated:
        event = event::Allocated{readPlacement(decoder, memory, id), decoder.column<Locality>(briefLocalityColumn)};
        break;
    case Brief::Reserved:
        event = event::Reserved{readPlacement(decoder, memory, id)};
        break;
    case Brief::Unreserved:
        event = event::Unreserved{id, steppedFrom(memory.placement.node, decoder.column(briefLeftNodeColumn))};
        break;
    case Brief::Acquired:
        event = event::Acquired{id};
        break;
    case Brief::Running:
        event = event::Running{id};
        break;
    case Brief::Completed:
        event = event::Completed{id};
        break;
    case Brief::DemandMet:
    case Brief::DemandRenewed: {
        auto& demand = event.emplace<event::DemandSampled>(memory.demand);
        demand.pending = expectedDemand(memory.demand, memory.placement.size, more);
        demand.containers = wrappingPlus(demand.containers, more);
        break;
    }
    }
    learn(memory, event);
}

void JournalModel::learn(const Event& event)
{
    if (const ApplicationId* application = briefApplicationOf(event)) {
        learn(memoryOf(*application), event);
    }
}

void JournalModel::learn(Memory& memory, const Event& event)
{
    const auto place = [&](Brief brief, const event::Placement& placement) {
        memory.placement = placement;
        m_lastNode = placement.node;
        note(memory, brief);
    };
    const auto follow = [&](Brief brief, const ContainerId& id) {
        memory.placement.container.attempt = id.attempt;
        memory.placement.container.epoch = id.epoch;
        note(memory, brief);
        return id.number;
    };
    std::visit(
        Overloaded{
            [&](const event::Allocated& allocated) { place(Brief::Allocated, allocated); },
            [&](const event::Reserved& reserved) { place(Brief::Reserved, reserved); },
            [&](const event::Acquired& acquired) {
                memory.acquiredNumber = follow(Brief::Acquired, acquired.container);
            },
            [&](const event::Running& running) { memory.runningNumber = follow(Brief::Running, running.container); },
            [&](const event::Completed& completed) { follow(Brief::Completed, completed.container); },
            [&](const event::DemandSampled& demand) {
                if (demand.containers >= memory.demand.containers) {
                    note(memory, Brief::DemandRenewed);
                }
                memory.demand = demand;
            },
            [](const auto&) {},
        },
        event);
}

void JournalModel::note(Memory& memory, Brief brief)
{
    std::vector<std::uint32_t>& history = m_histories[indexOf(brief)];
    history.push_back(static_cast<std::uint32_t>(&memory - m_memories.data()));
    memory.positions[indexOf(brief)] = static_cast<std::uint32_t>(history.size());
}

} // namespace yarnscope
