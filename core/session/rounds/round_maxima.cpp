#include "core/session/rounds/round_maxima.h"

#include "core/formats/scenario/change_text.h"

namespace yarnscope {

RoundMaxima::RoundMaxima(Reader& reader) : m_reader(reader)
{
    for (const std::string& text : reader.interventions()) {
        if (const Result<TimedChange> change = readChange(text, reader.path(), reader.head().types)) {
            m_changed.insert(change->at);
        }
    }
}

std::optional<Resource> RoundMaxima::of(Millis time, const RoundRow& row)
{
    // The user's change comes after the round of its millisecond.
    const Millis seen = m_changed.contains(time) ? time - Millis(1) : time;
    const ClusterState& state = m_reader.stateAt(std::max(seen, m_reader.recorded().start));
    if (indexOf(row.queue) >= state.queues.size()) {
        return std::nullopt;
    }
    const auto& shares = state.queues[indexOf(row.queue)].shares;
    const auto share = shares.find(row.partition);
    // In place of a maximum of nothing, a round works out one of its own (P6).
    const bool isTold = share != shares.end() && share->second.maximum && !share->second.maximum->isZero();
    return isTold ? share->second.maximum : std::nullopt;
}

} // namespace yarnscope
