#include "core/recording/file/journal_model.h"

#include "core/model/overloaded.h"
#include "core/recording/file/observed_fields.h"

#include <tuple>

namespace yarnscope {

namespace {

constexpr std::size_t briefNodeColumn = 2 * briefCount;
constexpr std::size_t briefLocalityColumn = briefNodeColumn + 1;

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
    constexpr std::array causes{Brief::DemandRenewed, Brief::Allocated, Brief::Acquired,
                                Brief::Completed,     Brief::Allocated, Brief::Completed};
    return indexOf(causes[indexOf(brief)]);
}

/// A container's number counts from that of its application's latest event of this kind.
constexpr std::size_t numberBaseOf(Brief brief)
{
    return indexOf(brief == Brief::Completed ? Brief::Allocated : brief);
}

/// Further back, the application's own number is shorter.
constexpr std::size_t farthestCause = 2048;

const ContainerId* briefContainerOf(const Event& event)
{
    return std::visit(
        []<class Kind>(const Kind& value) -> const ContainerId* {
            if constexpr (std::is_same_v<Kind, event::Allocated> || std::is_same_v<Kind, event::Acquired> ||
                          std::is_same_v<Kind, event::Running> || std::is_same_v<Kind, event::Completed>) {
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

auto repeatedPartOf(const event::Allocated& allocated)
{
    return std::tie(allocated.queue, allocated.partition, allocated.size, allocated.priority, allocated.requestId,
                    allocated.untold, allocated.fromReservation);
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
        m_memories.back().allocated.container.application = application;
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
    const ContainerId& last = memory.allocated.container;
    if (const ContainerId* id = briefContainerOf(event);
        id && (id->attempt != last.attempt || id->epoch != last.epoch)) {
        return std::nullopt;
    }
    return std::visit(
        Overloaded{
            [&](const event::Allocated& allocated) {
                return ifSo(repeatedPartOf(allocated) == repeatedPartOf(memory.allocated), Brief::Allocated);
            },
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
                                demand.pending == expectedDemand(memory.demand, memory.allocated.size, more),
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

void JournalModel::writeBrief(Encoder& encoder, Brief brief, const Memory& memory, const Event& event) const
{
    const std::size_t distance = distanceOf(memory, brief);
    const bool near = brief != Brief::Completed && distance < farthestCause;
    encoder.column(applicationColumnOf(brief),
                   near ? static_cast<std::int64_t>(distance) : m_memories.data() - &memory - 1);
    if (const auto* demand = std::get_if<event::DemandSampled>(&event)) {
        encoder.column(numberColumnOf(brief), wrappingMinus(demand->containers, memory.demand.containers));
    } else if (const ContainerId* id = briefContainerOf(event)) {
        encoder.column(numberColumnOf(brief), wrappingMinus(id->number, memory.numbers[numberBaseOf(brief)]));
    }
    if (const auto* allocated = std::get_if<event::Allocated>(&event)) {
        encoder.column(briefNodeColumn,
                       static_cast<std::int64_t>(allocated->node) - static_cast<std::int64_t>(m_lastNode));
        encoder.column(briefLocalityColumn, allocated->locality);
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

void JournalModel::read(Decoder& decoder, Brief brief, Event& event)
{
    Memory& memory = readApplication(decoder, brief);
    const std::int64_t more = decoder.column(numberColumnOf(brief));
    ContainerId id = memory.allocated.container;
    id.number = wrappingPlus(memory.numbers[numberBaseOf(brief)], more);
    switch (brief) {
    case Brief::Allocated: {
        auto& allocated = event.emplace<event::Allocated>(memory.allocated);
        allocated.container = id;
        allocated.node =
            static_cast<NodeId>(wrappingPlus(static_cast<std::int64_t>(m_lastNode), decoder.column(briefNodeColumn)));
        allocated.locality = decoder.column<Locality>(briefLocalityColumn);
        break;
    }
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
        demand.pending = expectedDemand(memory.demand, memory.allocated.size, more);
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
    const auto noteContainer = [&](Brief brief, const ContainerId& id) {
        memory.allocated.container = id;
        note(memory, brief, id.number);
    };
    std::visit(Overloaded{
                   [&](const event::Allocated& allocated) {
                       memory.allocated = allocated;
                       m_lastNode = allocated.node;
                       note(memory, Brief::Allocated, allocated.container.number);
                   },
                   [&](const event::Acquired& acquired) { noteContainer(Brief::Acquired, acquired.container); },
                   [&](const event::Running& running) { noteContainer(Brief::Running, running.container); },
                   [&](const event::Completed& completed) { noteContainer(Brief::Completed, completed.container); },
                   [&](const event::DemandSampled& demand) {
                       if (demand.containers >= memory.demand.containers) {
                           note(memory, Brief::DemandRenewed, 0);
                       }
                       memory.demand = demand;
                   },
                   [](const auto&) {},
               },
               event);
}

void JournalModel::note(Memory& memory, Brief brief, std::int64_t number)
{
    std::vector<std::uint32_t>& history = m_histories[indexOf(brief)];
    history.push_back(static_cast<std::uint32_t>(&memory - m_memories.data()));
    memory.positions[indexOf(brief)] = history.size();
    memory.numbers[indexOf(brief)] = number;
}

} // namespace yarnscope
