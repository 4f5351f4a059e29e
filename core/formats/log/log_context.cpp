#include "core/formats/log/log_context.h"

namespace yarnscope::logtext {

void LoggedProposals::propose(std::optional<Locality> locality, Millis time)
{
    constexpr std::size_t kept = 4096;
    if (time - std::exchange(lastTime, time) > std::chrono::seconds(1) || proposals.size() == kept) {
        proposals.clear();
        carriedOut.clear();
    }
    proposals.push_back(locality);
}

void LogContext::compareClocks(std::optional<Millis> local, std::optional<std::int64_t> epoch, Millis tolerance)
{
    constexpr std::int64_t latestEpoch = std::int64_t{1} << 48U;
    if (!local || !epoch || *epoch <= 0 || *epoch > latestEpoch) {
        return;
    }
    const auto offset = zoneOffsetBetween(*local, Millis(*epoch), tolerance);
    if (!offset) {
        return;
    }
    if (!tally.zoneEvidence) {
        tally.zoneEvidence = {*local, *offset, source.line};
    } else if (local == localTime && tolerance <= std::chrono::seconds(10)) {
        clock.confirm(*offset);
    }
}

void LogContext::tellClusterSize(std::string_view amounts)
{
    if (const auto size = activeSinceLocal ? std::nullopt : leadingAmounts(amounts); size && size != m_clusterSize) {
        m_clusterSize = size;
        tell(fact::ClusterSize{*size});
    }
}

void LogContext::retire(ApplicationId id)
{
    constexpr std::size_t kept = 1000;
    m_retired.push_back(id);
    if (m_retired.size() > kept) {
        applications.erase(m_retired.front());
        m_retired.pop_front();
    }
}

} // namespace yarnscope::logtext
