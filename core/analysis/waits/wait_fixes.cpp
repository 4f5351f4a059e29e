#include "core/analysis/waits/wait_fixes.h"

#include "core/analysis/waits/remedies.h"
#include "core/analysis/waits/trial.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/preemption/round_trace.h"

#include <future>

namespace yarnscope {
namespace {

using waiting::Trial;

/// A thread for the work, or else the thread that asks for its result.
constexpr std::launch aside = std::launch::async | std::launch::deferred;

struct Lifted {
    std::int64_t size = 0;
    Vantage copy;
};

/// For the smallest remedy of a range that lifts what binds. It gallops away from the estimate, and then bisects.
class RemedySearch {
public:
    RemedySearch(const Vantage& vantage, const Wait& wait, const waiting::RemedyRange& range)
        : m_vantage(vantage),
          m_wait(wait),
          m_range(range),
          m_failing(range.current),
          m_lifting(range.most + 1),
          m_next(std::min(std::max(range.estimate, m_failing + 1), range.most))
    {
    }

    /// Tries one more, if any is left, and returns it if it lifts.
    std::optional<Lifted> probe()
    {
        if (isOver()) {
            return std::nullopt;
        }
        const std::int64_t size =
            m_next > m_failing && m_next < m_lifting ? m_next : m_failing + ((m_lifting - m_failing) / 2);
        const bool noneHasLifted = m_lifting > m_range.most;
        std::optional<Vantage> copy = withRemedy(m_vantage, m_range.remedy(size));
        const std::optional<Obstacle> behind = copy ? obstacleOnceLifted(*copy, m_wait) : std::nullopt;
        if (!behind) {
            m_failing = size;
            // After two misses, first see whether anything helps at all.
            m_next = m_stride == 2 && noneHasLifted ? m_range.most : size + m_stride;
            m_stride *= 2;
            return std::nullopt;
        }
        const bool learns = noneHasLifted && m_range.betterEstimate;
        m_lifting = size;
        m_next = learns ? std::min(m_range.betterEstimate(*behind), size - 1) : size - m_stride;
        m_stride = learns ? 1 : m_stride * 2;
        return Lifted{size, std::move(*copy)};
    }

    /// The smallest among those not tried so far, if one of them lifts.
    std::optional<Lifted> finish()
    {
        std::optional<Lifted> best;
        while (!isOver()) {
            if (std::optional<Lifted> smaller = probe()) {
                best = std::move(smaller);
            }
        }
        return best;
    }

private:
    [[nodiscard]] bool isOver() const { return m_lifting - m_failing <= 1; }

    const Vantage& m_vantage;
    const Wait& m_wait;
    const waiting::RemedyRange& m_range;
    std::int64_t m_failing;
    std::int64_t m_lifting;
    std::int64_t m_next;
    std::int64_t m_stride = 1;
};

class FixFinder {
public:
    FixFinder(const Vantage& vantage, const Wait& wait, waiting::UnchangedRun& unchanged)
        : m_vantage(vantage),
          m_cluster(vantage.engine().cluster()),
          m_wait(wait),
          m_length(waiting::trialLengthFor(vantage)),
          m_unchangedRun(unchanged),
          m_unchanged(std::async(aside, [&unchanged, &wait] { return unchanged.servedAfter(wait); }))
    {
    }

    [[nodiscard]] FixTrials find() const
    {
        std::future<std::vector<Fix>> switches = std::async(aside, [this] { return firstOfEachLine(); });
        std::vector<Fix> lifting = smallestOfEachRange();
        FixTrials trials{.length = m_length, .servedUnchanged = m_unchanged.get(), .fixes = switches.get()};
        std::ranges::move(lifting, std::back_inserter(trials.fixes));
        std::ranges::stable_sort(trials.fixes, {},
                                 [](const Fix& fix) { return std::pair(!fix.isSooner, fix.needsRestart); });
        return trials;
    }

private:
    [[nodiscard]] std::vector<Fix> firstOfEachLine() const
    {
        std::vector<Fix> fixes;
        for (const waiting::RemedyLine& line : waiting::hasteningRemedies(m_cluster, m_wait)) {
            if (!line.takesTurnOf.empty() && !m_unchanged.get() && !m_unchangedRun.hasServedAnyOf(line.takesTurnOf)) {
                continue;
            }
            for (const SettingChanges& changes : line.steps) {
                std::optional<Vantage> copy = withRemedy(m_vantage, changes, line.needsRestart);
                if (!copy || balancesInVain(*copy)) {
                    continue;
                }
                Trial trial(std::move(*copy), line.needsRestart ? Trial::Sizes::MayShrink : Trial::Sizes::Same);
                if (Fix fix = tried(changes, trial); fix.isSooner) {
                    fix.needsRestart = line.needsRestart;
                    fixes.push_back(std::move(fix));
                    break;
                }
            }
        }
        return fixes;
    }

    /// Whether the change switches balancing on, and even that finds the leaf at or over its ideal share.
    [[nodiscard]] bool balancesInVain(const Vantage& copy) const
    {
        const scheduler::Cluster& changed = copy.engine().cluster();
        if (m_cluster.settings->preemption.toBalance || !changed.settings->preemption.toBalance) {
            return false;
        }
        const QueueId leaf = changed[*changed.find(m_wait.application)].queue;
        const auto isShort = [&](const RoundRow& row) {
            return row.queue == leaf && changed.scale().greater(row.ideal, row.used);
        };
        const RoundTrace round = copy.engine().planRound();
        return std::ranges::none_of(round.selections, [&](const trace::Selection& selection) {
            return std::ranges::any_of(selection.sized, isShort);
        });
    }

    [[nodiscard]] std::vector<Fix> smallestOfEachRange() const
    {
        std::vector<Fix> fixes;
        for (const waiting::RemedyRange& range : waiting::liftingRemedies(m_cluster, m_wait)) {
            std::optional<Fix> fix = fixes.empty() || !range.isLastResort ? smallestOf(range) : std::nullopt;
            // More room is no fix unless it helps. That a limit can be lifted is worth knowing even so.
            if (!fix || (!fix->isSooner && m_wait.binding().isLackOfRoom())) {
                continue;
            }
            fixes.push_back(std::move(*fix));
            // Another way to lift the same limit would leave the request before the same next obstacle.
            if (!fixes.back().isSooner) {
                break;
            }
        }
        return fixes;
    }

    [[nodiscard]] std::optional<Fix> smallestOf(const waiting::RemedyRange& range) const
    {
        RemedySearch search(m_vantage, m_wait, range);
        std::optional<Lifted> first = search.probe();
        // A limit's estimate is nearly always right, so its trial need not wait for the proof that no smaller will do.
        const bool triesAtOnce = first && !m_wait.binding().isLackOfRoom();
        std::future<std::optional<Lifted>> rest =
            std::async(triesAtOnce ? aside : std::launch::deferred, [&search] { return search.finish(); });
        std::optional<Fix> fix = triesAtOnce ? std::optional(tried(range, *first)) : std::nullopt;
        if (std::optional<Lifted> smaller = rest.get()) {
            return tried(range, *smaller);
        }
        return fix || !first ? fix : tried(range, *first);
    }

    /// It uses up the copy.
    [[nodiscard]] Fix tried(const waiting::RemedyRange& range, Lifted& lifted) const
    {
        Trial trial(std::move(lifted.copy));
        Fix fix = tried(range.remedy(lifted.size), trial);
        if (!fix.isSooner && !m_wait.binding().isLackOfRoom() && !m_unchanged.get()) {
            fix.stillWaits = findWait(trial.vantage(), m_wait.application);
        }
        return fix;
    }

    /// A trial is decided once the unchanged copy has been served, so it goes no further.
    [[nodiscard]] Fix tried(const Remedy& remedy, Trial& trial) const
    {
        const std::shared_future<std::optional<Millis>> unchanged = m_unchanged;
        const std::optional<Millis> servedAfter = trial.runUntilServed(m_wait, [&] {
            const bool isKnown = unchanged.wait_for(Millis{}) == std::future_status::ready;
            return isKnown ? unchanged.get().value_or(m_length) : m_length;
        });
        const bool isSooner = servedAfter && *servedAfter < unchanged.get().value_or(Millis::max());
        return {
            .change = described(remedy), .isSooner = isSooner, .servedAfter = isSooner ? servedAfter : std::nullopt};
    }

    /// With the old values as the user wrote them.
    [[nodiscard]] Remedy described(Remedy remedy) const
    {
        if (auto* changes = std::get_if<SettingChanges>(&remedy)) {
            for (SettingChange& change : *changes) {
                if (const auto given = m_vantage.properties().find(change.key); given != m_vantage.properties().end()) {
                    change.from = given->second.value;
                }
            }
        }
        return remedy;
    }

    const Vantage& m_vantage;
    const scheduler::Cluster& m_cluster;
    const Wait& m_wait;
    Millis m_length;
    waiting::UnchangedRun& m_unchangedRun;
    std::shared_future<std::optional<Millis>> m_unchanged;
};

Change changeFor(const SettingChanges& changes, const scheduler::Cluster&)
{
    change::Settings settings;
    for (const SettingChange& change : changes) {
        settings.set[change.key] = {.value = change.to};
    }
    return settings;
}

Change changeFor(const NewNodes& nodes, const scheduler::Cluster& cluster)
{
    change::AddNodes addition;
    for (std::int64_t index = 0; index < nodes.count; ++index) {
        // No host has a space in its name.
        addition.nodes.push_back({.name = "new node " + std::to_string(std::ssize(cluster.nodes) + index),
                                  .capacity = nodes.capacity,
                                  .partition = nodes.partition});
    }
    return addition;
}

} // namespace

FixTrials findFixes(const Vantage& vantage, const Wait& wait, waiting::UnchangedRun& unchanged)
{
    return FixFinder(vantage, wait, unchanged).find();
}

FixTrials findFixes(const Vantage& vantage, const Wait& wait)
{
    waiting::UnchangedRun unchanged(vantage);
    return findFixes(vantage, wait, unchanged);
}

std::optional<Vantage> withRemedy(const Vantage& vantage, const Remedy& remedy, bool restarts)
{
    const Change change =
        std::visit([&](const auto& each) { return changeFor(each, vantage.engine().cluster()); }, remedy);
    const auto* settings = std::get_if<change::Settings>(&change);
    if (!restarts || settings == nullptr) {
        return vantage.changedBy(change);
    }
    Vantage copy = vantage;
    return copy.restartWith(*settings) ? std::optional(std::move(copy)) : std::nullopt;
}

} // namespace yarnscope
