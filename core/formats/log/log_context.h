#pragma once

#include "core/formats/log/log_clock.h"
#include "core/formats/log/log_tally.h"
#include "core/formats/log/log_text.h"

#include <deque>
#include <unordered_map>

/// What the readers of a log's messages share.
namespace yarnscope::logtext {

enum class Verdict : std::uint8_t {
    /// It only starts like a message that is read.
    Other,
    Read,
    /// It is one, but cut short or garbled.
    Broken,
};

struct OpenReservation {
    ContainerId id;
    std::string node;
};

/// Only a proposal tells the locality. Asynchronous scheduling makes several before it carries them out, and drops
/// some.
struct LoggedProposals {
    void propose(std::optional<Locality> locality, Millis time);

    std::vector<std::optional<Locality>> proposals;
    std::vector<ContainerId> carriedOut;
    Millis lastTime{};
};

struct LoggedApplication {
    /// Its queue and user have been told, so its containers need not repeat them.
    bool described = false;
    std::optional<int> priority;
    LoggedProposals locality;
    std::optional<fact::Amounts> lastSize;
    std::vector<OpenReservation> reservations;
};

/// The record being read, and where its facts go.
struct LogContext {
    LogContext(LogClock logClock, bool isWhole) : clock(std::move(logClock)), whole(isWhole) {}

    template <class Content>
    Content& tell(Content content)
    {
        Fact& fact = facts->emplace_back();
        fact.time = time;
        fact.source = source;
        return fact.content.emplace<Content>(std::move(content));
    }

    /// The latest of the last few facts that `wanted` accepts, unless it has been handed over. One event takes
    /// several lines, and so becomes one fact.
    template <class Content, class Predicate>
    Content* recent(const Predicate& wanted)
    {
        constexpr std::size_t reach = 12;
        const std::size_t first = std::max(firstOwnFact, facts->size() - std::min(reach, facts->size()));
        for (std::size_t index = facts->size(); index > first; --index) {
            if (auto* content = std::get_if<Content>(&(*facts)[index - 1].content); content && wanted(*content)) {
                return content;
            }
        }
        return nullptr;
    }

    [[nodiscard]] Origin origin() const { return {*source.file, source.line}; }

    /// The moment `local`, by the log's clock, was `epoch`, give or take `tolerance`.
    void compareClocks(std::optional<Millis> local, std::optional<std::int64_t> epoch, Millis tolerance);
    /// Sends the cluster's size if it is new, and the nodes do not add up to it anyway.
    void tellClusterSize(std::string_view amounts);
    /// Its entry is kept for a while, since lines about it still follow.
    void retire(ApplicationId id);

    LogClock clock;
    const bool whole;
    LogTally tally;

    std::vector<Fact>* facts = nullptr;
    std::size_t firstOwnFact = 0;
    std::optional<Millis> localTime;
    std::optional<Millis> time;
    SourceLine source;
    /// The line's number in the file that was searched, if this is a search's output.
    std::optional<std::int64_t> searchedLine;

    /// When this ResourceManager became active, if the log shows that. Every node registers afterwards.
    std::optional<Millis> activeSinceLocal;
    bool recovering = false;
    std::optional<AttemptName> lastDoneAttempt;
    std::optional<Millis> lastNodeLoss;
    std::vector<std::string> labels;
    std::unordered_map<ApplicationId, LoggedApplication> applications;

private:
    std::deque<ApplicationId> m_retired;
    std::optional<fact::Amounts> m_clusterSize;
};

} // namespace yarnscope::logtext
