#pragma once

#include "core/model/event.h"
#include "core/recording/storage/bytes.h"

#include <unordered_map>

namespace yarnscope {

/// The events that fill a journal, when they are as their application's earlier ones let expect.
enum class Brief : std::uint8_t {
    Allocated,
    Acquired,
    Running,
    Completed,
    DemandMet,
    DemandRenewed,
    Reserved,
    Unreserved
};
inline constexpr std::size_t briefCount = 8;

/// What writer and reader of a journal both remember of its applications, so that most events take a byte or two.
/// It is part of the file format.
class JournalModel {
public:
    /// It takes the journal's first so many columns.
    static constexpr std::size_t columns = 2 * briefCount + 3;

    /// Writes it briefly and says as what, or else writes nothing. Either way it learns from it.
    std::optional<Brief> write(Encoder& encoder, const Event& event);
    void read(Decoder& decoder, Brief brief, Event& event);
    /// For an event that was read in full.
    void learn(const Event& event);

private:
    struct Memory {
        /// Its latest allocation or reservation, or as much of it as other events have told.
        event::Placement placement;
        event::DemandSampled demand;
        std::int64_t acquiredNumber = 0;
        std::int64_t runningNumber = 0;
        /// By Brief: the size of that history just after its latest entry.
        std::array<std::uint32_t, briefCount> positions{};
    };

    [[nodiscard]] std::size_t distanceOf(const Memory& memory, Brief brief) const;
    [[nodiscard]] std::optional<Brief> briefOf(const Memory& memory, const Event& event) const;
    Memory& memoryOf(const ApplicationId& application);
    [[nodiscard]] static std::int64_t numberBase(const Memory& memory, Brief brief);
    void writeBrief(Encoder& encoder, Brief brief, const Memory& memory, const Event& event) const;
    Memory& readApplication(Decoder& decoder, Brief brief);
    [[nodiscard]] event::Placement readPlacement(Decoder& decoder, const Memory& memory, const ContainerId& id) const;
    void learn(Memory& memory, const Event& event);
    void note(Memory& memory, Brief brief);

    std::vector<Memory> m_memories;
    std::unordered_map<ApplicationId, std::uint32_t> m_indexes;
    /// By Brief: whose events there were, in order.
    std::array<std::vector<std::uint32_t>, briefCount> m_histories;
    NodeId m_lastNode{};
};

} // namespace yarnscope
