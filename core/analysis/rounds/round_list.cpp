#include "core/analysis/rounds/round_list.h"

#include "core/analysis/rewind.h"
#include "core/analysis/rounds/round_reasons.h"

#include <charconv>

namespace yarnscope {
namespace {

void addBlows(const ContainerRecord& record, std::vector<Blow>& blows)
{
    if (record.warnings.empty() && !record.wasPreempted()) {
        return;
    }
    const auto container = std::make_shared<const ContainerRecord>(record);
    for (const Warning& warning : record.warnings) {
        blows.push_back({.time = warning.warned, .container = container});
    }
    if (record.wasPreempted() && record.finished) {
        blows.push_back({.time = *record.finished, .killed = true, .container = container});
    }
}

} // namespace

const RoundEntry* RoundList::find(std::int64_t number) const
{
    const auto found = std::ranges::lower_bound(rounds, number, {}, &RoundEntry::number);
    return found != rounds.end() && found->number == number ? &*found : nullptr;
}

const RoundEntry* RoundList::upTo(Millis time) const
{
    const auto after = std::ranges::upper_bound(rounds, time, {}, &RoundEntry::time);
    return after == rounds.begin() ? nullptr : &*std::prev(after);
}

RoundEntry RoundList::plannedAt(Millis time) const
{
    const RoundEntry* latest = upTo(time);
    return {.number = latest ? latest->number + 1 : 1, .time = time, .kind = RoundKind::Planned};
}

Result<RoundEntry> RoundList::roundCalled(const std::string& name, bool withComing) const
{
    const RoundEntry coming = plannedAt(recorded.end);
    if (name == "next" || (withComing && name == std::to_string(coming.number))) {
        return coming;
    }
    std::int64_t number = 0;
    const char* const end = name.data() + name.size();
    if (const RoundEntry* round = std::from_chars(name.data(), end, number).ptr == end ? find(number) : nullptr) {
        return *round;
    }
    if (rounds.empty()) {
        return failure(
            {}, phrase("RoundList", "There is no round “%1”. The recording has none; “next” plans one at its end.")
                    .arg(name));
    }
    return failure({}, phrase("RoundList", "There is no round “%1”. The recording has rounds %2 to %3.")
                           .arg(name)
                           .arg(rounds.front().number)
                           .arg(rounds.back().number));
}

std::span<const Blow> RoundList::blowsOf(const RoundEntry& round) const
{
    const RoundEntry* listed = round.kind == RoundKind::Planned ? nullptr : find(round.number);
    if (listed == nullptr) {
        return {};
    }
    return std::ranges::equal_range(blows, static_cast<std::size_t>(listed - rounds.data()), {}, &Blow::round);
}

std::vector<RoundRun> RoundList::folded() const
{
    std::vector<RoundRun> runs;
    for (std::size_t index = 0; index < rounds.size(); ++index) {
        if (index > 0 && rounds[index].takesNothing() && rounds[index - 1].takesNothing()) {
            runs.back().last = index;
        } else {
            runs.push_back({index, index});
        }
    }
    return runs;
}

const RoundList& RoundIndex::update(const Reader& reader)
{
    if (reader.recorded().start != m_list.recorded.start) {
        *this = {}; // The recording has forgotten some of its past.
    }
    readOn(reader);
    m_list.recorded = reader.recorded();
    m_list.blows = m_blowsOfEnded;
    for (const auto& entry : reader.head().containers) {
        addBlows(entry.second, m_list.blows);
    }
    std::ranges::sort(m_list.blows, {},
                      [](const Blow& blow) { return std::tie(blow.time, blow.container->id, blow.killed); });
    mergeRoundsAndBlows(reader.info().provenance == Provenance::Simulated);
    return m_list;
}

void RoundIndex::readOn(const Reader& reader)
{
    reader.forEachRound(
        {m_recorded.empty() ? reader.recorded().start : m_recorded.back().time + Millis(1), reader.recorded().end},
        [&](const RoundRecord& round) {
            m_recorded.push_back({.number = round.number,
                                  .time = round.time,
                                  .reclaim = round.reclaimKnown ? std::optional(round.reclaim) : std::nullopt});
        });
    reader.forEachVictim(m_containerRow + 1,
                         [&](std::int64_t, const ContainerRecord& container) { addBlows(container, m_blowsOfEnded); });
    m_containerRow = reader.lastContainerRow();
}

void RoundIndex::mergeRoundsAndBlows(bool exact)
{
    std::vector<RoundEntry>& rounds = m_list.rounds;
    rounds.clear();
    auto next = m_recorded.begin();
    const auto add = [&](RoundEntry round) {
        round.number = rounds.empty() ? std::max<std::int64_t>(round.number, 1) : rounds.back().number + 1;
        if (const auto reason = m_reasons.find(round.time); reason != m_reasons.end()) {
            round.reason = reason->second;
        }
        rounds.push_back(round);
    };
    for (Blow& blow : m_list.blows) {
        for (; next != m_recorded.end() && next->time <= blow.time; ++next) {
            add(*next);
        }
        // An excerpt lacks the rounds in which its containers were warned before its start.
        const bool mayLackRound = !exact || blow.time < m_list.recorded.start;
        if (rounds.empty() || (mayLackRound && blow.time - rounds.back().time > Rewind::longestBurst)) {
            add({.time = blow.time, .kind = RoundKind::Inferred});
        }
        blow.round = rounds.size() - 1;
        ++(blow.killed ? rounds.back().killed : rounds.back().warned);
    }
    std::for_each(next, m_recorded.end(), add);
}

bool RoundIndex::survey(Rewind& rewind, std::optional<Millis> longest, const Surveyor& surveyor)
{
    std::vector<RoundEntry>& rounds = m_list.rounds;
    const auto first = std::ranges::upper_bound(rounds, m_surveyed.value_or(Millis::min()), {}, &RoundEntry::time);
    const std::span batch(first, rounds.end());
    if (batch.empty()) {
        return false;
    }
    const bool exact = rewind.isSimulated();
    Millis reached = batch.back().time;
    const auto mayGoOn = [&, start = std::chrono::steady_clock::now()](Millis time) {
        const bool isLate = longest && std::chrono::steady_clock::now() - start > *longest;
        reached = isLate ? time : reached;
        return !isLate;
    };
    const auto look = [&](RoundEntry& round, const Engine& engine) {
        const RoundTrace planned = engine.planRound();
        const std::vector<Ruling> reasons = whyNothingIsTaken(planned);
        // That a reconstruction would take something says nothing of why the real round did not.
        if (exact || !reasons.empty()) {
            round.reason = m_reasons[round.time] = reasons.empty() ? RoundReason::Taken : reasons.front().reason;
        }
        if (surveyor && !reasons.empty()) {
            surveyor(round, planned, reasons);
        }
    };
    if (exact) {
        std::ignore = rewind.forEachRound({batch.front().time, batch.back().time}, [&](const Engine& engine) {
            const auto round = std::ranges::lower_bound(batch, engine.now(), {}, &RoundEntry::time);
            if (round != batch.end() && round->time == engine.now() && round->takesNothing()) {
                look(*round, engine);
            }
            return mayGoOn(engine.now());
        });
    }
    // Each observed round is reconstructed by itself, so one that cannot be does not hide the others.
    for (RoundEntry& round : exact ? std::span<RoundEntry>() : batch) {
        if (round.takesNothing() && round.reclaim && rewind.reportProgress(0)) {
            std::ignore =
                rewind.beforeRound(round.time).map([&](const Vantage& before) { look(round, before.engine()); });
            if (!mayGoOn(round.time)) {
                break;
            }
        }
    }
    if (rewind.reportProgress(1)) {
        m_surveyed = reached;
    }
    return m_surveyed != rounds.back().time;
}

} // namespace yarnscope
