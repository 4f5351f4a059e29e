#include "core/analysis/waits/wait_fixes.h"

#include "core/analysis/vantage.h"
#include "core/analysis/waits/remedies.h"
#include "core/analysis/waits/wait_finder.h"

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

/// Preemption takes a part at a time, so a trial lasts for several of its waits before a kill, each with this margin. A
/// large cluster is slow to simulate, and gets one.
constexpr Millis trialMargin = 15s;
constexpr Millis longestTrial = 10min;
constexpr int waitsInATrial = 4;
constexpr std::size_t largeClusterParts = 1000;

Millis trialLengthFor(const scheduler::Cluster& cluster)
{
    const bool isLarge =
        cluster.queues.size() + cluster.nodes.size() + cluster.applicationById.size() > largeClusterParts;
    const Millis wait = std::clamp(cluster.settings->preemption.wait, Millis{}, longestTrial);
    return std::min((wait + trialMargin) * (isLarge ? 1 : waitsInATrial), longestTrial);
}

/// Notes when a request is first given a container.
class FirstAllocation : public EventSink {
public:
    explicit FirstAllocation(const Wait& wait) : m_wait(wait) {}

    void accept(Millis at, const Event& event) override
    {
        const auto* allocated = std::get_if<event::Allocated>(&event);
        if (!time && allocated != nullptr && allocated->container.application == m_wait.application &&
            allocated->size == m_wait.size) {
            time = at;
        }
    }

    std::optional<Millis> time;

private:
    const Wait& m_wait;
};

class FixFinder {
public:
    FixFinder(const Vantage& vantage, const Wait& wait) : m_vantage(vantage), m_wait(wait) {}

    FixTrials find() &&
    {
        const scheduler::Cluster& cluster = m_vantage.engine().cluster();
        m_trials.length = trialLengthFor(cluster);
        Vantage unchanged = m_vantage;
        m_trials.servedUnchanged = runOn(unchanged, m_trials.length);
        for (const std::vector<SettingChanges>& line : waiting::hasteningRemedies(cluster, m_wait)) {
            for (const SettingChanges& changes : line) {
                if (offerIfSooner(changes)) {
                    break;
                }
            }
        }
        bool lifted = false;
        for (const waiting::RemedyRange& range : waiting::liftingRemedies(cluster, m_wait)) {
            if (!lifted || !range.isLastResort) {
                lifted |= offerSmallest(range);
            }
        }
        return std::move(m_trials);
    }

private:
    /// A copy with the change made, if that lifts what binds.
    [[nodiscard]] std::optional<Vantage> liftedBy(const Remedy& remedy) const
    {
        std::optional<Vantage> copy = withRemedy(m_vantage, remedy);
        const std::optional<Wait> wait = copy ? findWait(*copy, m_wait.application) : std::nullopt;
        const auto remains = [&binding = m_wait.binding()](const Obstacle& other) {
            if (binding.isLackOfRoom()) {
                return other.isLackOfRoom();
            }
            return other.reason == binding.reason && other.queue == binding.queue;
        };
        return wait && std::ranges::none_of(wait->obstacles, remains) ? std::move(copy) : std::nullopt;
    }

    /// Gallops away from the estimate, and then bisects.
    bool offerSmallest(const waiting::RemedyRange& range)
    {
        std::int64_t failing = range.current;
        std::int64_t lifting = range.most + 1;
        std::optional<Vantage> best;
        std::int64_t next = std::min(std::max(range.estimate, failing + 1), range.most);
        for (std::int64_t stride = 1; lifting - failing > 1; stride *= 2) {
            next = next > failing && next < lifting ? next : failing + ((lifting - failing) / 2);
            if (std::optional<Vantage> copy = liftedBy(range.remedy(next))) {
                best = std::move(copy);
                lifting = next;
                next -= stride;
            } else {
                failing = next;
                // After two misses, first see whether anything helps at all.
                next = stride == 2 && !best ? range.most : next + stride;
            }
        }
        if (!best) {
            return false;
        }
        Fix fix{.change = described(range.remedy(lifting)), .servedAfter = runOn(*best, m_trials.length)};
        fix.stillWaits = fix.servedAfter ? std::nullopt : findWait(*best, m_wait.application);
        m_trials.fixes.push_back(std::move(fix));
        return true;
    }

    bool offerIfSooner(const SettingChanges& changes)
    {
        const Millis toBeat = m_trials.servedUnchanged.value_or(m_trials.length);
        std::optional<Vantage> copy = withRemedy(m_vantage, changes);
        const std::optional<Millis> servedAfter = copy ? runOn(*copy, toBeat) : std::nullopt;
        if (!servedAfter || *servedAfter >= toBeat) {
            return false;
        }
        m_trials.fixes.push_back({.change = described(changes), .servedAfter = servedAfter});
        return true;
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

    /// How soon the request gets a container.
    std::optional<Millis> runOn(Vantage& copy, Millis length) const
    {
        const Millis start = m_vantage.now();
        FirstAllocation watcher(m_wait);
        for (Millis end = start; !watcher.time && end < start + length;) {
            end = std::min<Millis>(end + 500ms, start + length);
            copy.runUntil(end, {.events = &watcher});
        }
        return watcher.time ? std::optional(*watcher.time - start) : std::nullopt;
    }

    const Vantage& m_vantage;
    const Wait& m_wait;
    FixTrials m_trials;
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

FixTrials findFixes(const Vantage& vantage, const Wait& wait)
{
    return FixFinder(vantage, wait).find();
}

std::optional<Vantage> withRemedy(const Vantage& vantage, const Remedy& remedy)
{
    Vantage copy = vantage;
    const Change change =
        std::visit([&](const auto& each) { return changeFor(each, vantage.engine().cluster()); }, remedy);
    return copy.intervene(change) ? std::optional(std::move(copy)) : std::nullopt;
}

} // namespace yarnscope
