#include "core/analysis/wait_fixes.h"

#include "core/config/property_reader.h"
#include "core/config/share_reader.h"
#include "core/engine/engine.h"
#include "core/scheduler/cluster.h"
#include "core/simulation/simulation.h"

#include <charconv>

namespace yarnscope {
namespace {

/// Notes when an application is first given a container.
class FirstAllocation : public EventSink {
public:
    explicit FirstAllocation(const ApplicationId& application) : m_application(application) {}

    void accept(Millis at, const Event& event) override
    {
        const auto* allocated = std::get_if<event::Allocated>(&event);
        if (!time && allocated != nullptr && allocated->container.application == m_application) {
            time = at;
        }
        refused |= std::holds_alternative<event::ConfigureRejected>(event);
    }

    std::optional<Millis> time;
    bool refused = false;

private:
    ApplicationId m_application;
};

/// The values of one setting to search: whole steps of 1/`perUnit`, above `current` and up to `most`.
struct SettingRange {
    std::string key;
    double current = 0;
    double most = 0;
    int perUnit = 1;
};

std::string decimalText(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::fixed).ptr};
}

class FixFinder {
public:
    FixFinder(const Simulation& simulation, const Wait& wait)
        : m_simulation(simulation),
          m_wait(wait),
          m_obstacle(wait.obstacles.front()),
          m_cluster(simulation.engine().snapshot()),
          m_leaf(m_cluster[m_cluster[*m_cluster.find(wait.application)].queue])
    {
    }

    std::vector<Fix> find() &&
    {
        for (const SettingRange& range : settingsToRaise()) {
            raiseUntilLifted(range);
        }
        switch (m_obstacle.reason) {
        case WaitReason::ClusterFull:
        case WaitReason::DoesNotFit:
        case WaitReason::BehindOthers:
            offerIfSooner({"yarn.resourcemanager.scheduler.monitor.enable", {}, "true"},
                          !m_cluster.settings->preemption.enabled);
            offerIfSooner({capacityKey(m_wait.queue, "ordering-policy"), {}, "fair"},
                          m_leaf.settings->order == ApplicationOrder::Fifo && m_leaf.active.size() > 1);
            break;
        case WaitReason::LocalityDelay:
            offerIfSooner({capacityKey("node-locality-delay"), {}, "0"}, m_cluster.settings->nodeDelay > 0);
            break;
        default:
            break;
        }
        if (needsNode()) {
            offerNode();
        }
        return std::move(m_fixes);
    }

private:
    [[nodiscard]] std::vector<SettingRange> settingsToRaise() const
    {
        const QueueSettings& leaf = *m_leaf.settings;
        const Share share = leaf.shareIn(m_wait.partition);
        const SettingRange masterShare{shareKey(leaf.path, m_wait.partition, "maximum-am-resource-percent"),
                                       share.masterFraction, 1, 100};
        const SettingRange userFactor{capacityKey(leaf.path, "user-limit-factor"), leaf.userFactor,
                                      leaf.userFactor < 0 ? -1.0 : 1000.0, 10};
        const SettingRange userPercent{capacityKey(leaf.path, "minimum-user-limit-percent"), leaf.userPercent, 100, 1};
        switch (m_obstacle.reason) {
        case WaitReason::ParallelLimit: {
            const std::string owner =
                m_obstacle.detail == WaitDetail::OfUser ? "user." + m_wait.user : m_obstacle.queue;
            const auto limit = static_cast<double>(m_obstacle.countLimit);
            return {{capacityKey(owner, "max-parallel-apps"), limit,
                     limit + static_cast<double>(m_cluster.applicationById.size()), 1}};
        }
        case WaitReason::MasterLimit:
            return {masterShare};
        case WaitReason::UserMasterLimit:
            return {masterShare, userFactor, userPercent};
        case WaitReason::UserLimit:
            return {userFactor, userPercent};
        case WaitReason::QueueMaximum: {
            const Share own =
                m_cluster[*m_cluster.queuePaths.find(m_obstacle.queue)].settings->shareIn(m_wait.partition);
            return {{shareKey(m_obstacle.queue, m_wait.partition, "maximum-capacity"),
                     own.absoluteMaximum.isZero() ? own.maximum * 100 : 100, 100, 1}};
        }
        default:
            return {};
        }
    }

    [[nodiscard]] bool needsNode() const
    {
        const WaitReason reason = m_obstacle.reason;
        return reason == WaitReason::NoUsableNodes || reason == WaitReason::NeverFits ||
               reason == WaitReason::ClusterFull || reason == WaitReason::DoesNotFit ||
               (reason == WaitReason::Partition && m_obstacle.detail == WaitDetail::None);
    }

    [[nodiscard]] bool isLiftedBy(const std::string& key, const std::string& value) const
    {
        Engine engine = m_simulation.engine();
        command::Configure refresh{*m_cluster.settings->properties};
        refresh.properties[key] = {.value = value};
        FirstAllocation watcher(m_wait.application);
        engine.apply(refresh, watcher);
        const std::vector<Wait> waits = findWaits(engine, m_simulation.now(), m_wait.application);
        const auto isSame = [&](const Obstacle& other) {
            return other.reason == m_obstacle.reason && other.queue == m_obstacle.queue;
        };
        return !watcher.refused && (waits.empty() || std::ranges::none_of(waits.front().obstacles, isSame));
    }

    void raiseUntilLifted(const SettingRange& range)
    {
        constexpr double floatSlack = 1e-3;
        const auto valueOf = [&](std::int64_t steps) {
            return decimalText(static_cast<double>(steps) / range.perUnit);
        };
        std::int64_t failing = truncated((range.current * range.perUnit) + floatSlack);
        std::int64_t lifting = truncated(range.most * range.perUnit);
        if (lifting <= failing || !isLiftedBy(range.key, valueOf(lifting))) {
            return;
        }
        while (lifting - failing > 1) {
            const std::int64_t middle = failing + ((lifting - failing) / 2);
            (isLiftedBy(range.key, valueOf(middle)) ? lifting : failing) = middle;
        }
        if (auto fix = trySetting({range.key, {}, valueOf(lifting)})) {
            m_fixes.push_back(std::move(*fix));
        }
    }

    /// For a change that lifts no limit, and so has to show its worth against the unchanged run.
    void offerIfSooner(const SettingChange& setting, bool applies)
    {
        auto fix = applies ? trySetting(setting) : std::nullopt;
        if (fix && fix->servedAfter && *fix->servedAfter < runOn(m_simulation).servedAfter.value_or(Millis::max())) {
            m_fixes.push_back(std::move(*fix));
        }
    }

    void offerNode()
    {
        const Resource capacity =
            maxPerType(maxPerType(m_cluster.largestNode, m_wait.size), m_cluster.calculator().minimum);
        NodeSpec node{.name = "new-node", .capacity = capacity, .partition = m_wait.partition};
        while (m_simulation.places().nodes.find(node.name)) {
            node.name += '+';
        }
        if (auto fix = tryChange(change::AddNodes{{node}})) {
            fix->change = node;
            m_fixes.push_back(std::move(*fix));
        }
    }

    [[nodiscard]] std::optional<Fix> trySetting(SettingChange setting) const
    {
        const Properties& properties = *m_cluster.settings->properties;
        if (const auto given = properties.find(setting.key); given != properties.end()) {
            setting.from = given->second.value;
        }
        auto fix = tryChange(change::Settings{.set = {{setting.key, {.value = setting.to}}}});
        if (fix) {
            fix->change = std::move(setting);
        }
        return fix;
    }

    [[nodiscard]] std::optional<Fix> tryChange(const Change& change) const
    {
        Simulation copy = m_simulation;
        return copy.intervene(change) ? std::optional(runOn(std::move(copy))) : std::nullopt;
    }

    [[nodiscard]] Fix runOn(Simulation copy) const
    {
        const Millis start = copy.now();
        FirstAllocation watcher(m_wait.application);
        for (Millis end = start; !watcher.time && end < start + trialLength && !copy.isFinished();) {
            end += Millis(1000);
            copy.runUntil(end, {.events = &watcher});
        }
        if (watcher.time) {
            return {.servedAfter = *watcher.time - start};
        }
        std::vector<Wait> waits = findWaits(copy.engine(), copy.now(), m_wait.application);
        return {.stillWaits = waits.empty() ? std::nullopt : std::optional(std::move(waits.front()))};
    }

    const Simulation& m_simulation;
    const Wait& m_wait;
    const Obstacle& m_obstacle;
    scheduler::Cluster m_cluster;
    const scheduler::Queue& m_leaf;
    std::vector<Fix> m_fixes;
};

} // namespace

std::vector<Fix> findFixes(const Simulation& simulation, const Wait& wait)
{
    return FixFinder(simulation, wait).find();
}

} // namespace yarnscope
