#include "core/analysis/waits/wait_fixes.h"

#include "core/analysis/waits/remedies.h"
#include "core/analysis/waits/trial.h"
#include "core/analysis/waits/wait_finder.h"

#include <future>

namespace yarnscope {
namespace {

using waiting::Trial;

/// A thread for the work, or else the thread that asks for its result.
constexpr std::launch aside = std::launch::async | std::launch::deferred;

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
                if (!copy) {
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

    [[nodiscard]] std::vector<Fix> smallestOfEachRange() const
    {
        std::vector<Fix> fixes;
        for (const waiting::RemedyRange& range : waiting::liftingRemedies(m_cluster, m_wait)) {
            std::optional<Lifted> lifted = fixes.empty() || !range.isLastResort ? smallestOf(range) : std::nullopt;
            if (!lifted) {
                continue;
            }
            Trial trial(std::move(lifted->copy));
            Fix fix = tried(range.remedy(lifted->size), trial);
            // More room is no fix unless it helps. That a limit can be lifted is worth knowing even so.
            if (!fix.isSooner && m_wait.binding().isLackOfRoom()) {
                continue;
            }
            if (!fix.isSooner && !m_unchanged.get()) {
                fix.stillWaits = findWait(trial.vantage(), m_wait.application);
            }
            fixes.push_back(std::move(fix));
            // Another way to lift the same limit would leave the request before the same next obstacle.
            if (!fixes.back().isSooner) {
                break;
            }
        }
        return fixes;
    }

    struct Lifted {
        std::int64_t size = 0;
        Vantage copy;
    };

    /// Gallops away from the estimate, and then bisects.
    [[nodiscard]] std::optional<Lifted> smallestOf(const waiting::RemedyRange& range) const
    {
        std::int64_t failing = range.current;
        std::int64_t lifting = range.most + 1;
        std::optional<Lifted> best;
        std::int64_t next = std::min(std::max(range.estimate, failing + 1), range.most);
        for (std::int64_t stride = 1; lifting - failing > 1;) {
            next = next > failing && next < lifting ? next : failing + ((lifting - failing) / 2);
            std::optional<Vantage> copy = withRemedy(m_vantage, range.remedy(next));
            const std::optional<Obstacle> behind = copy ? obstacleOnceLifted(*copy, m_wait) : std::nullopt;
            if (behind) {
                const bool learns = !best && range.betterEstimate;
                best = Lifted{next, std::move(*copy)};
                lifting = next;
                next = learns ? std::min(range.betterEstimate(*behind), next - 1) : next - stride;
                stride = learns ? 1 : stride * 2;
            } else {
                failing = next;
                // After two misses, first see whether anything helps at all.
                next = stride == 2 && !best ? range.most : next + stride;
                stride *= 2;
            }
        }
        return best;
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
