#include "core/analysis/whatif/plan.h"

#include "core/analysis/settings_change.h"
#include "core/analysis/stray_keys.h"
#include "core/analysis/whatif/setting_guide.h"
#include "core/config/settings_summary.h"
#include "core/scheduler/cluster.h"
#include "core/simulation/changes.h"

namespace yarnscope::whatif {
namespace {

std::optional<std::string> valueIn(const Properties& properties, const std::string& key)
{
    const auto found = properties.find(key);
    return found == properties.end() || found->second.value.empty() ? std::nullopt : std::optional(found->second.value);
}

bool isAbout(const Notice& notice, const std::string& key)
{
    return !notice.text.arguments.empty() && notice.text.arguments.front() == key;
}

/// Hears whether the application that is being added is taken.
struct Reception final : EventSink {
    void accept(Millis, const Event& event) override
    {
        if (const auto* accepted = std::get_if<event::Accepted>(&event)) {
            queue = accepted->queue;
        } else if (const auto* rejected = std::get_if<event::Rejected>(&event)) {
            masterTooLarge = rejected->reason == Refusal::TooLarge;
        }
    }

    std::optional<QueueId> queue;
    bool masterTooLarge = false;
};

Result<> tryApplication(const Alteration::Application& application, Simulation& simulation)
{
    Reception reception;
    if (auto made = simulation.intervene(change::Submit{application.spec}, {.events = &reception}); !made) {
        return made;
    }
    if (reception.masterTooLarge) {
        return failure(application.masterOrigin, phrase("WhatIf", "This is more than the queue's maximum allocation."));
    }
    if (!reception.queue) {
        return failure(application.queueOrigin,
                       phrase("WhatIf", "Queue “%1” would reject it. Name a leaf queue that is running, and that "
                                        "user “%2” may submit to.")
                           .arg(application.spec.queue)
                           .arg(application.spec.user));
    }
    const scheduler::Cluster& cluster = simulation.engine().cluster();
    const Resource most = minPerType(cluster[*reception.queue].settings->maximumAllocation, cluster.largestNode);
    for (const Stage& stage : application.spec.stages) {
        if (!fitsInEveryType(stage.size, most)) {
            return failure(stage.size.memoryMiB() > most.memoryMiB() ? application.memoryOrigin
                                                                     : application.vcoresOrigin,
                           phrase("WhatIf", "A container in this queue can have at most %L1 MiB and %2 vcores.")
                               .arg(most.memoryMiB())
                               .arg(most.vcores()));
        }
    }
    return {};
}

Result<> changeCluster(const Plan& plan, Simulation& simulation, const Observers& observers)
{
    const Alteration& alteration = plan.alteration;
    const change::Settings settings = settingsChangeOf(alteration.settings);
    Result<> made;
    if (plan.simulated != Rollout::Nothing) {
        const bool refreshes = plan.simulated == Rollout::Refresh && simulation.engine().isConfigured();
        made = refreshes ? simulation.intervene(settings, observers) : simulation.restartWith(settings, observers);
    }
    simulation.runUntil(simulation.now(), observers);
    if (made && !alteration.addedNodes.empty()) {
        made = simulation.intervene(change::AddNodes{alteration.addedNodes}, observers);
    }
    for (const std::string& node : alteration.removedNodes) {
        made = made.and_then([&] { return simulation.intervene(change::LoseNode{node}, observers); });
    }
    return made;
}

} // namespace

Planner::Planner(const Simulation& fork) : m_present(fork), m_atStart(!fork.engine().isConfigured())
{
    m_present.runUntil(m_present.now());
}

Result<Plan> Planner::plan(Alteration alteration) const
{
    const Properties& before = m_present.properties();
    std::erase_if(alteration.settings, [&before](const auto& setting) {
        return valueIn(before, setting.first).value_or("") == setting.second.value;
    });
    const Result<Properties> after = propertiesWith(alteration.settings);
    if (!after) {
        return failure(blame(after.error(), alteration.settings));
    }
    Plan plan{.alteration = std::move(alteration)};
    judgeSettings(plan, *after);
    if (m_present.ending() == Ending::TimeUp) {
        plan.simulated = Rollout::Nothing;
        plan.notes.push_back({.text = phrase("WhatIf", "The run ends at this moment, so no change has any effect.")});
        return plan;
    }
    if (!plan.alteration.removedNodes.empty() && !m_atStart) {
        plan.notes.push_back({.text = phrase("WhatIf", "Removed nodes go at once, and their containers are lost.")});
    }
    return rehearse(plan).map([&] { return std::move(plan); });
}

Result<Properties> Planner::propertiesWith(const Properties& changed) const
{
    auto after =
        simulated::propertiesAfter(settingsChangeOf(changed), m_present.properties(), m_present.scenario().types);
    if (!after) {
        return after;
    }
    const Result<SettingsSummary> summary = summarizeSettings(*after, m_present.engine().rules().version);
    if (!summary) {
        return failure(summary.error());
    }
    for (const scheduler::Node& node : m_present.engine().cluster().nodes) {
        if (!changed.empty() && node.present && !fitsInEveryType(summary->minimumAllocation, node.capacity)) {
            return failure({},
                           phrase("WhatIf", "Node “%1” would be smaller than the minimum allocation.").arg(node.name));
        }
    }
    return after;
}

/// Hadoop may name another key than the one that was changed, such as a parent whose children no longer add up.
Error Planner::blame(Error error, const Properties& changed) const
{
    if (const auto named = std::ranges::find_if(changed, [&](const auto& each) { return isAbout(error, each.first); });
        named != changed.end()) {
        return {named->second.origin, std::move(error.text)};
    }
    // A whole new file has its own places, and too many keys to try one by one.
    constexpr std::size_t mostTried = 50;
    if (changed.empty() || changed.size() > mostTried) {
        return error;
    }
    std::optional<Origin> partly;
    for (const auto& [key, property] : changed) {
        Properties others = changed;
        others.erase(key);
        const Result<Properties> without = propertiesWith(others);
        if (without) {
            return {property.origin, std::move(error.text)};
        }
        if (!partly && without.error().text.english() != error.text.english()) {
            partly = property.origin;
        }
    }
    error.origin = partly.value_or(changed.begin()->second.origin);
    return error;
}

void Planner::judgeSettings(Plan& plan, const Properties& after) const
{
    if (plan.alteration.settings.empty()) {
        return;
    }
    // In mid-run even a refresh that changes nothing can alter a decision (C42), so keys without effect get none.
    plan.simulated = m_atStart ? Rollout::Refresh : Rollout::Nothing;
    const std::vector<Finding> strays = findStrayKeys(after);
    const std::vector<Notice> notModelled = summarizeSettings(after, m_present.engine().rules().version)->notModelled;
    for (const auto& [key, property] : plan.alteration.settings) {
        const auto stray = std::ranges::find(strays, key, &Finding::key);
        const auto ignored =
            std::ranges::find_if(notModelled, [&key](const Notice& note) { return isAbout(note, key); });
        const bool restart = needsRestart(key);
        plan.changes.push_back({key, valueIn(m_present.properties(), key), valueIn(after, key), restart});
        plan.rollout = std::max(plan.rollout, restart ? Rollout::Restart : Rollout::Refresh);
        if (stray != strays.end()) {
            plan.notes.push_back(stray->notice);
        } else if (!isSchedulingKey(key)) {
            plan.notes.push_back(
                {property.origin, phrase("WhatIf", "%1 is no setting of the scheduler, and has no effect.").arg(key)});
        } else if (ignored != notModelled.end()) {
            plan.notes.push_back(*ignored);
            // Of access lists and mappings, only the groups are left out.
            if (key.find("acl_") != std::string::npos || key.ends_with("queue-mappings")) {
                plan.simulated = std::max(plan.simulated, Rollout::Refresh);
            }
        } else {
            plan.simulated = std::max(plan.simulated, restart ? Rollout::Restart : Rollout::Refresh);
        }
    }
    if (Result<> refreshed = simulated::tryRefresh(m_present.engine(), after); !refreshed) {
        plan.rollout = plan.simulated = Rollout::Restart;
        plan.notes.push_back({.text = std::move(refreshed.error().text)});
    }
    if (plan.simulated == Rollout::Restart && !m_atStart) {
        plan.notes.push_back({.text = phrase("WhatIf", "These settings need a restart, so the variant restarts the "
                                                       "ResourceManager at the fork. Its containers live on.")});
    }
}

Result<> Planner::rehearse(const Plan& plan) const
{
    if (plan.alteration.addedNodes.empty() && plan.alteration.applications.empty()) {
        return {};
    }
    Simulation simulation = m_present;
    Result<> made = changeCluster(plan, simulation, {});
    for (const Alteration::Application& application : plan.alteration.applications) {
        made = made.and_then([&] { return tryApplication(application, simulation); });
    }
    return made;
}

Result<> carryOut(const Plan& plan, Simulation& simulation, const Observers& observers,
                  const std::function<void()>& beforeAdding)
{
    if (simulation.ending() == Ending::TimeUp) {
        return {};
    }
    Result<> made = changeCluster(plan, simulation, observers);
    if (beforeAdding) {
        beforeAdding();
    }
    for (const Alteration::Application& application : plan.alteration.applications) {
        made = made.and_then([&] { return simulation.intervene(change::Submit{application.spec}, observers); });
    }
    return made;
}

} // namespace yarnscope::whatif
