#include "core/recording/file/journal.h"

#include "core/recording/file/storage_failure.h"

#include <tuple>
#include <utility>

namespace yarnscope {

template <>
struct Fields<event::Configured> {
    static void of(auto& value, auto& archive) { archive(value.types.names, value.dominant); }
};

template <>
struct Fields<event::PartitionAdded> {
    static void of(auto& value, auto& archive) { archive(value.partition, value.name, value.exclusive); }
};

template <>
struct Fields<event::QueueAdded> {
    static void of(auto& value, auto& archive) { archive(value.queue, value.path, value.parent); }
};

template <>
struct Fields<event::QueueRemoved> {
    static void of(auto& value, auto& archive) { archive(value.queue); }
};

template <>
struct Fields<event::NodeAdded> {
    static void of(auto& value, auto& archive)
    {
        archive(value.node, value.name, value.rack, value.capacity, value.partition);
    }
};

template <>
struct Fields<event::NodeRemoved> {
    static void of(auto& value, auto& archive) { archive(value.node); }
};

template <>
struct Fields<event::Accepted> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.queue, value.priority, value.user, value.name);
    }
};

template <>
struct Fields<event::Rejected> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.reason, value.queue, value.user, value.name);
    }
};

template <>
struct Fields<event::AttemptStarted> {
    static void of(auto& value, auto& archive) { archive(value.application, value.attempt); }
};

template <>
struct Fields<event::Activated> {
    static void of(auto& value, auto& archive) { archive(value.application, value.attempt); }
};

template <>
struct Fields<event::AttemptEnded> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.attempt, value.outcome, value.counts);
    }
};

template <>
struct Fields<event::ApplicationEnded> {
    static void of(auto& value, auto& archive) { archive(value.application, value.outcome); }
};

template <>
struct Fields<event::Allocated> {
    static void of(auto& value, auto& archive)
    {
        archive(value.container, value.node, value.queue, value.partition, value.size, value.priority, value.requestId,
                value.locality, value.fromReservation);
    }
};

template <>
struct Fields<event::Reserved> {
    static void of(auto& value, auto& archive)
    {
        archive(value.container, value.node, value.queue, value.partition, value.size, value.priority, value.requestId);
    }
};

template <>
struct Fields<event::ReservationMoved> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Unreserved> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Acquired> {
    static void of(auto& value, auto& archive) { archive(value.container, value.master); }
};

template <>
struct Fields<event::Running> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Recovered> {
    static void of(auto& value, auto& archive) { archive(value.container, value.node); }
};

template <>
struct Fields<event::Completed> {
    static void of(auto& value, auto& archive) { archive(value.container, value.exitStatus, value.cause); }
};

template <>
struct Fields<event::Warned> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Spared> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::Killable> {
    static void of(auto& value, auto& archive) { archive(value.container); }
};

template <>
struct Fields<event::QueueSampled> {
    static void of(auto& value, auto& archive)
    {
        archive(value.queue, value.partition, value.state, value.guaranteed, value.maximum, value.masterLimit,
                value.masterUsed);
    }
};

template <>
struct Fields<event::DemandSampled> {
    static void of(auto& value, auto& archive)
    {
        archive(value.application, value.partition, value.pending, value.containers);
    }
};

template <>
struct Fields<event::ManagerRestarted> {
    static void of(auto&, auto&) {}
};

/// Only the ideal shares. Whole tables are kept with the rounds that warn or kill.
template <>
struct Fields<event::RoundPlanned> {
    static void of(const event::RoundPlanned& round, Encoder& encoder)
    {
        encoder(round.table->size());
        for (const RoundRow& row : *round.table) {
            encoder(row.queue, row.partition, row.ideal);
        }
    }

    static void of(event::RoundPlanned& round, Decoder& decoder)
    {
        RoundTable table(decoder.takeCount());
        for (RoundRow& row : table) {
            decoder(row.queue, row.partition, row.ideal);
        }
        round.table = std::make_shared<const RoundTable>(std::move(table));
    }
};

namespace {

/// An event's position here is its tag in the file, so new ones go at the end.
using JournalEvents =
    std::tuple<event::Configured, event::ManagerRestarted, event::PartitionAdded, event::QueueAdded,
               event::QueueRemoved, event::NodeAdded, event::NodeRemoved, event::Accepted, event::Rejected,
               event::AttemptStarted, event::Activated, event::AttemptEnded, event::ApplicationEnded, event::Allocated,
               event::Reserved, event::ReservationMoved, event::Unreserved, event::Acquired, event::Running,
               event::Recovered, event::Completed, event::RoundPlanned, event::Warned, event::Spared, event::Killable,
               event::QueueSampled, event::DemandSampled>;

constexpr std::size_t journalTags = std::tuple_size_v<JournalEvents>;

template <class Kind, std::size_t Tag = 0>
constexpr std::size_t tagOf()
{
    if constexpr (Tag < journalTags) {
        return std::is_same_v<Kind, std::tuple_element_t<Tag, JournalEvents>> ? Tag : tagOf<Kind, Tag + 1>();
    } else {
        return journalTags;
    }
}

template <std::size_t... Tags>
constexpr auto eventReaders(std::index_sequence<Tags...>)
{
    return std::array{+[](Decoder& decoder, Event& event) {
        decoder(event.emplace<std::tuple_element_t<Tags, JournalEvents>>());
    }...};
}

} // namespace

void JournalWriter::add(Millis at, const Event& event)
{
    std::visit(
        [&]<class Kind>(const Kind& value) {
            if constexpr (tagOf<Kind>() < journalTags) {
                m_encoder(at - std::exchange(m_time, at), tagOf<Kind>(), value);
                ++m_events;
            }
        },
        event);
}

const Event* JournalReader::next(Millis until)
{
    if (!m_timeRead && !m_decoder.atEnd()) {
        m_time = Millis(wrappingPlus(m_time.count(), m_decoder.take<std::int64_t>()));
        m_timeRead = true;
    }
    if (!m_timeRead || m_time > until) {
        return nullptr;
    }
    static constexpr auto readers = eventReaders(std::make_index_sequence<journalTags>());
    const auto tag = m_decoder.take<std::size_t>();
    requireIntact(tag < journalTags);
    readers[tag](m_decoder, m_event);
    m_timeRead = false;
    return &m_event;
}

} // namespace yarnscope
