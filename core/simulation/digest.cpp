#include "core/simulation/digest.h"

#include "core/model/dice.h"
#include "core/model/overloaded.h"

#include <charconv>

namespace yarnscope::simulated {

void Digest::add(Millis at, const Event& event)
{
    // Kinds are letters rather than positions in Event, so that a new kind of event leaves old digests as they are.
    const auto note = [&](char kind, auto... fields) {
        m_hash = scramble(m_hash + static_cast<std::uint64_t>(kind)) + static_cast<std::uint64_t>(at.count());
        ((m_hash = scramble(m_hash) + static_cast<std::uint64_t>(fields)), ...);
        ++m_count;
    };
    const auto noteContainer = [&](char kind, const ContainerId& id, auto... fields) {
        note(kind, id.application.number, id.attempt, id.epoch, id.number, fields...);
    };
    const auto notePlacement = [&](char kind, const event::Placement& placement, auto... fields) {
        noteContainer(kind, placement.container, placement.node, placement.priority, placement.requestId, fields...);
        for (const std::int64_t amount : placement.size.amounts) {
            m_hash = (m_hash * 0x100000001b3U) + static_cast<std::uint64_t>(amount);
        }
    };
    std::visit(Overloaded{
                   [&](const event::Accepted& e) { note('a', e.application.number, e.queue, e.priority); },
                   [&](const event::Rejected& e) { note('r', e.application.number, e.reason); },
                   [&](const event::AskRejected& e) { note('q', e.application.number, e.reason); },
                   [&](const event::Activated& e) { note('v', e.application.number, e.attempt); },
                   [&](const event::AttemptEnded& e) { note('t', e.application.number, e.attempt, e.outcome); },
                   [&](const event::ApplicationEnded& e) { note('e', e.application.number, e.outcome); },
                   [&](const event::Allocated& e) { notePlacement('A', e, e.locality); },
                   [&](const event::Reserved& e) { notePlacement('R', e); },
                   [&](const event::ReservationMoved& e) { noteContainer('M', e.container, e.node); },
                   [&](const event::Unreserved& e) { noteContainer('U', e.container); },
                   [&](const event::Completed& e) { noteContainer('C', e.container, e.exitStatus); },
                   [&](const event::Warned& e) { noteContainer('W', e.container); },
                   [&](const event::Killable& e) { noteContainer('K', e.container); },
                   [](const auto&) {},
               },
               event);
}

std::string Digest::text() const
{
    std::array<char, 16> digits{};
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), scramble(m_hash), 16).ptr;
    const std::string significant(digits.data(), end);
    return std::string(digits.size() - significant.size(), '0') + significant;
}

} // namespace yarnscope::simulated
