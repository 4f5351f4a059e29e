#pragma once

#include "core/model/cluster_state.h"
#include "core/model/result.h"
#include "core/preemption/round_trace.h"

#include <functional>
#include <span>

namespace yarnscope {

class Reader;
class Rewind;

enum class RoundKind : std::uint8_t {
    /// Simulated, or logged by Hadoop.
    Recorded,
    /// Known only from its warnings or kills.
    Inferred,
    /// What a round would do at some moment, such as the coming round of a live cluster.
    Planned,
};

struct RoundEntry {
    /// From 1. A planned round has the number that comes next.
    std::int64_t number = 0;
    Millis time{};
    RoundKind kind = RoundKind::Recorded;
    /// What it meant to take from all leaves together.
    std::optional<Resource> reclaim;
    std::int64_t warned = 0;
    std::int64_t killed = 0;
    /// The decisive reason of a round without warnings or kills, once it has been surveyed and if it can be told.
    std::optional<RoundReason> reason;

    [[nodiscard]] bool takesNothing() const { return warned + killed == 0 && reason != RoundReason::Taken; }
    friend bool operator==(const RoundEntry&, const RoundEntry&) = default;
};

/// A warning or a kill.
struct Blow {
    Millis time{};
    bool killed = false;
    std::shared_ptr<const ContainerRecord> container;
    /// An index into RoundList::rounds.
    std::size_t round = 0;
};

/// Rounds `first` to `last` of the list: one that takes something, or a whole run of those that do not.
struct RoundRun {
    std::size_t first = 0;
    std::size_t last = 0;

    friend bool operator==(const RoundRun&, const RoundRun&) = default;
};

/// Both lists are in order of time.
struct RoundList {
    std::vector<RoundEntry> rounds;
    std::vector<Blow> blows;
    TimeRange recorded;

    [[nodiscard]] const RoundEntry* find(std::int64_t number) const;
    /// The latest round up to `time`.
    [[nodiscard]] const RoundEntry* upTo(Millis time) const;
    [[nodiscard]] RoundEntry plannedAt(Millis time) const;
    /// By its number, or "next" for the one planned at the end, which has a number too if `withComing`. A failure says
    /// what exists.
    [[nodiscard]] Result<RoundEntry> roundCalled(const std::string& name, bool withComing) const;
    [[nodiscard]] std::span<const Blow> blowsOf(const RoundEntry& round) const;
    [[nodiscard]] std::vector<RoundRun> folded() const;
};

/// Keeps the list of a recording's rounds up to date while it grows.
class RoundIndex {
public:
    /// Hears of a round that takes nothing, with its reasons.
    using Surveyor = std::function<void(const RoundEntry&, const RoundTrace&, const std::vector<Ruling>&)>;

    const RoundList& update(const Reader& reader);
    [[nodiscard]] const RoundList& list() const { return m_list; }

    /// Finds the reasons of more rounds, for about the `longest` real time, and says whether any are left. Where the
    /// engine cannot stand in for the cluster, they stay unknown.
    bool survey(Rewind& rewind, std::optional<Millis> longest, const Surveyor& surveyor = {});

private:
    void readOn(const Reader& reader);
    void mergeRoundsAndBlows(bool exact);

    RoundList m_list;
    std::vector<RoundEntry> m_recorded;
    std::vector<Blow> m_blowsOfEnded;
    std::int64_t m_containerRow = 0;
    std::map<Millis, RoundReason> m_reasons;
    std::optional<Millis> m_surveyed;
};

} // namespace yarnscope
