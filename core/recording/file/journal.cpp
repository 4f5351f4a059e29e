#include "core/recording/file/journal.h"

#include "core/recording/file/event_fields.h"
#include "core/recording/storage/storage_failure.h"

#include <tuple>
#include <utility>

namespace yarnscope {

namespace {

/// An event's position here gives its tag in the file, so new ones go at the end.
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

/// The length of the list if it is not there.
template <class List, class Kind, std::size_t Position = 0>
constexpr std::size_t positionIn()
{
    if constexpr (Position < std::tuple_size_v<List>) {
        return std::is_same_v<Kind, std::tuple_element_t<Position, List>> ? Position
                                                                          : positionIn<List, Kind, Position + 1>();
    } else {
        return Position;
    }
}

/// Each event has a tag, which also says whether it comes 0, 1 or more milliseconds after the one before. Brief
/// events have the first tags.
constexpr std::size_t journalTagColumn = JournalModel::columns;
constexpr std::size_t journalPauseColumn = journalTagColumn + 1;
constexpr std::int64_t longPause = 2;
constexpr std::size_t pauseKinds = 3;

/// The kinds that are frequent in full have rows of their own.
using JournalRowEvents =
    std::tuple<event::Allocated, event::Completed, event::DemandSampled, event::QueueSampled, event::RoundPlanned>;
constexpr std::size_t journalRowWidth = 20;
constexpr std::size_t firstJournalRow = journalPauseColumn + 1;
constexpr std::size_t journalColumns = firstJournalRow + std::tuple_size_v<JournalRowEvents> * journalRowWidth;

template <class Kind>
void codeEvent(auto& archive, Kind& value)
{
    constexpr std::size_t row = positionIn<JournalRowEvents, std::remove_const_t<Kind>>();
    archive.row(firstJournalRow + row * journalRowWidth,
                row < std::tuple_size_v<JournalRowEvents> ? journalRowWidth : 0, value);
}

constexpr std::size_t idealRow =
    firstJournalRow + positionIn<JournalRowEvents, event::RoundPlanned>() * journalRowWidth;

/// Only the ideal shares. Whole tables are kept with the rounds that warn or kill.
void codeEvent(Encoder& encoder, const event::RoundPlanned& round)
{
    encoder(round.table->size());
    for (const RoundRow& row : *round.table) {
        encoder.row(idealRow, journalRowWidth, row.queue, row.partition, row.ideal);
    }
}

void codeEvent(Decoder& decoder, event::RoundPlanned& round)
{
    const std::size_t rows = decoder.takeCount();
    requireIntact(rows <= decoder.leftIn(idealRow));
    RoundTable table(rows);
    for (RoundRow& row : table) {
        decoder.row(idealRow, journalRowWidth, row.queue, row.partition, row.ideal);
    }
    round.table = std::make_shared<const RoundTable>(std::move(table));
}

template <std::size_t... Tags>
constexpr auto eventReaders(std::index_sequence<Tags...>)
{
    return std::array{+[](Decoder& decoder, Event& event) {
        codeEvent(decoder, event.emplace<std::tuple_element_t<Tags, JournalEvents>>());
    }...};
}

} // namespace

JournalWriter::JournalWriter() : m_encoder(journalColumns) {}

void JournalWriter::add(Millis at, const Event& event)
{
    if (const std::optional<Brief> brief = m_model.write(m_encoder, event)) {
        addTag(indexOf(*brief), at);
        return;
    }
    std::visit(
        [&]<class Kind>(const Kind& value) {
            if constexpr (positionIn<JournalEvents, Kind>() < journalTags) {
                addTag(briefCount + positionIn<JournalEvents, Kind>(), at);
                codeEvent(m_encoder, value);
            }
        },
        event);
}

void JournalWriter::addTag(std::size_t tag, Millis at)
{
    const std::int64_t pause = (at - std::exchange(m_time, at)).count();
    const bool isLong = pause < 0 || pause >= longPause;
    m_encoder.column(journalTagColumn, tag * pauseKinds + static_cast<std::size_t>(isLong ? longPause : pause));
    if (isLong) {
        m_encoder.column(journalPauseColumn, pause);
    }
    ++m_events;
}

std::optional<std::string> JournalWriter::takePiece()
{
    if (std::exchange(m_takenEvents, m_events) == m_events) {
        return std::nullopt;
    }
    return m_encoder.packedSince(std::exchange(m_taken, m_encoder.progress()));
}

void JournalReader::readTag()
{
    while (m_decoder.leftIn(journalTagColumn) == 0) {
        if (m_nextPiece == m_pieces.size()) {
            return;
        }
        m_decoder.unpack(m_pieces[m_nextPiece++], journalColumns);
    }
    const auto code = m_decoder.column<std::size_t>(journalTagColumn);
    const auto pause = static_cast<std::int64_t>(code % pauseKinds);
    m_time =
        checkedTime(wrappingPlus(m_time.count(), pause == longPause ? m_decoder.column(journalPauseColumn) : pause));
    m_tag = code / pauseKinds;
}

const Event* JournalReader::next(Millis until)
{
    if (!m_tag) {
        readTag();
    }
    if (!m_tag || m_time > until) {
        return nullptr;
    }
    static constexpr auto readers = eventReaders(std::make_index_sequence<journalTags>());
    if (*m_tag < briefCount) {
        m_model.read(m_decoder, static_cast<Brief>(*m_tag), m_event);
    } else {
        requireIntact(*m_tag - briefCount < journalTags);
        readers[*m_tag - briefCount](m_decoder, m_event);
        m_model.learn(m_event);
    }
    m_tag.reset();
    return &m_event;
}

} // namespace yarnscope
