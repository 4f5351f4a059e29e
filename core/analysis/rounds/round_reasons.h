#pragma once

#include "core/preemption/round_trace.h"

#include <string_view>

namespace yarnscope {

/// Whether the round warns, kills, cancels or moves anything.
bool takesAnything(const RoundTrace& round);

/// The reasons that hold in a round that takes nothing, with the decisive one first and each once for a queue. Empty
/// if it takes something.
std::vector<Ruling> whyNothingIsTaken(const RoundTrace& round);

/// What a round does for one leaf that asks.
struct RoundOutlook {
    /// What the round chooses to make room for it.
    Resource reclaimed;
    /// If that is nothing, why, with the decisive reason first.
    std::vector<Ruling> reasons;
};

RoundOutlook outlookFor(const RoundTrace& round, QueueId leaf);

/// Somebody for whom a container is taken.
struct Asker {
    QueueId queue{};
    std::optional<ApplicationId> application;
    /// How far it is below its ideal share, or the size of its reservation.
    Resource lacks;
};

/// Those who lack the most come first.
std::vector<Asker> askersFor(const RoundTrace& round, const trace::Selection& selection, const trace::Verdict& taken);

/// The names in JSON, such as "dead-zone" and "between-queues".
std::string_view codeOf(RoundReason reason);
std::string_view codeOf(Selector selector);

} // namespace yarnscope
