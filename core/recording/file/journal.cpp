#include "core/recording/file/journal.h"

#include "core/recording/file/event_fields.h"
#include "core/recording/file/storage_failure.h"

#include <tuple>
#include <utility>

namespace yarnscope {

namespace {

/// An event's position here is its tag in the file, so new ones go at the end.
using JournalEvents =
    std::tuple<event::Configured, event::ManagerRestarted, event::PartitionAdded, event::QueueAdded,
               event::QueueRemoved, event::NodeAdded, event::NodeRemoved, event::Accepted, event::Rejected,
               event::AttemptStarted, event::Activated, event::AttemptEnded, event::ApplicationEnded, event::Allocated,
               event::Reserved, event::ReservationMoved, event::Unreserved, event::Acquired, event::Running,
               event::Recovered, event::Completed, event::RoundPlanned, event::Warned, event::Spared, event::Killable,
               event::QueueSampled, event::DemandSampled, event::SightChanged, event::ManagerDescribed,
               event::SourceAdded, event::CapacityUnlisted, event::NodeDescribed, event::UsageSampled, event::Missed,
               event::ApplicationDescribed, event::ApplicationMoved, event::RequestsSampled, event::ApplicationCited,
               event::ContainerDescribed, event::ContainerCited>;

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
