#include "core/analysis/rounds/round_story.h"

#include "core/analysis/rewind.h"
#include "core/analysis/rounds/round_reasons.h"
#include "core/analysis/settings_change.h"
#include "core/analysis/stray_keys.h"
#include "core/analysis/whatif/setting_guide.h"

#include <set>

namespace yarnscope {
namespace {

std::optional<LoggedTable> loggedTableOf(const Reader& reader, const RoundEntry& round)
{
    std::optional<LoggedTable> logged;
    if (reader.info().provenance == Provenance::Simulated || round.kind != RoundKind::Recorded) {
        return logged;
    }
    const ClusterState& state = reader.head();
    reader.forEachRound({round.time, round.time}, [&](const RoundRecord& record) {
        if (!record.table || record.table->empty()) {
            return;
        }
        logged = LoggedTable{.rows = *record.table, .selected = record.selected};
        std::ranges::transform(state.queues, std::back_inserter(logged->queues), &QueueRecord::path);
        std::ranges::transform(state.partitions, std::back_inserter(logged->partitions), &PartitionRecord::name);
        for (const RoundRow& row : logged->rows) {
            requireIntact(indexOf(row.queue) < state.queues.size() && indexOf(row.partition) < state.partitions.size());
        }
        if (record.source && record.source->file < state.sourceFiles.size()) {
            logged->origin = {state.sourceFiles[record.source->file], record.source->line, record.source->column};
        }
    });
    return logged;
}

Result<RoundTrace> planUnder(const Engine& engine, Millis time, const Properties& changes)
{
    Vantage copy(engine, Provenance::Reconstructed);
    return copy.intervene(settingsChangeOf(changes)).map([&] { return copy.engine().planRound(time); });
}

/// Every refresh brings stale limits up to date, and what that alone does is not the doing of the changed settings.
std::optional<RoundDifference> differenceOfSettings(const Engine& engine, const RoundTrace& original,
                                                    const RoundTrace& changed)
{
    if (!firstDifference(original, changed)) {
        return std::nullopt;
    }
    return firstDifference(planUnder(engine, original.time, {}).value_or(original), changed);
}

/// Until a decision differs the run stays the recorded one, so each later round can be tried on its own.
void searchLaterRounds(Rewind& rewind, const RoundList& list, const RoundEntry& round, Replanning& replanning)
{
    const RoundEntry* next = round.kind == RoundKind::Planned ? nullptr : list.find(round.number + 1);
    if (next == nullptr) {
        return;
    }
    std::ignore = rewind.forEachRound({next->time, list.rounds.back().time}, [&](const Engine& engine) {
        const Result<RoundTrace> changed = planUnder(engine, engine.now(), replanning.changes);
        ++replanning.laterTried;
        if (changed && differenceOfSettings(engine, engine.planRound(), *changed)) {
            replanning.laterRound = list.upTo(engine.now())->number;
        }
        return !replanning.laterRound && replanning.laterTried < laterRoundsTried;
    });
}

void replan(RoundStory& story, const Engine& engine, const Properties& changes)
{
    Replanning& replanning = story.replanning.emplace(Replanning{.changes = changes, .original = *story.trace});
    if (Result<RoundTrace> changed = planUnder(engine, story.trace->time, changes)) {
        story.trace = std::move(*changed);
        replanning.difference = differenceOfSettings(engine, replanning.original, *story.trace);
    } else {
        replanning.refusal = changed.error();
    }
}

void noteIdleKeys(RoundStory& story, Properties properties, const Properties& changes)
{
    for (const auto& [key, property] : changes) {
        properties[key] = property;
    }
    const std::vector<Finding> strays = findStrayKeys(properties);
    for (const auto& [key, property] : changes) {
        if (const auto stray = std::ranges::find(strays, key, &Finding::key); stray != strays.end()) {
            story.notes.push_back(stray->notice);
        } else if (!whatif::isSchedulingKey(key)) {
            story.notes.push_back(
                {.text = phrase("WhatIf", "%1 is no setting of the scheduler, and has no effect.").arg(key)});
        } else if (whatif::needsRestart(key)) {
            story.notes.push_back({.text = phrase("RoundStory", "%1 takes effect only at a restart, so it cannot "
                                                                "change this round. A what-if can try it.")
                                               .arg(key)});
        }
    }
}

std::optional<RoundReason> decisiveReason(const RoundTrace& planned, const RoundEntry& round, Provenance provenance)
{
    if (const std::vector<Ruling> reasons = whyNothingIsTaken(planned); !reasons.empty()) {
        return reasons.front().reason;
    }
    const bool holds = provenance == Provenance::Simulated || round.kind == RoundKind::Planned;
    return holds ? std::optional(RoundReason::Taken) : std::nullopt;
}

std::optional<std::size_t> indexOfStep(const std::vector<Step>& steps, const Step& wanted)
{
    const auto key = [](const Step& step) {
        return std::tie(step.phase, step.part, step.selection, step.partition, step.item);
    };
    const auto found = std::ranges::find(steps, key(wanted), key);
    return found == steps.end() ? std::nullopt : std::optional<std::size_t>(found - steps.begin());
}

} // namespace

std::optional<ContainerId> RoundStory::containerOf(const Step& step) const
{
    switch (step.part) {
    case StepPart::Verdict:
        return trace->selections[step.selection].verdicts[step.item].container;
    case StepPart::Action:
        return trace->actions[step.item].container;
    case StepPart::Fate:
        return fates[step.item].container.record.id;
    default:
        return std::nullopt;
    }
}

std::optional<std::size_t> RoundStory::stepOf(const ContainerId& container) const
{
    std::optional<std::size_t> first;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        if (containerOf(step) != container) {
            continue;
        }
        if (step.part == StepPart::Verdict &&
            trace->selections[step.selection].verdicts[step.item].reason == RoundReason::Taken) {
            return index;
        }
        first = first.value_or(index);
    }
    return first;
}

std::size_t RoundStory::reproduced() const
{
    const std::vector<ContainerId> victims = trace ? trace->victims() : std::vector<ContainerId>{};
    const std::set<ContainerId> chosen(victims.begin(), victims.end());
    return std::ranges::count_if(fates, [&](const Fate& fate) { return chosen.contains(fate.container.record.id); });
}

Result<RoundStory> tellRound(Rewind& rewind, const RoundList& list, const RoundEntry& round, const Properties& changes)
{
    const Reader& reader = rewind.reader();
    RoundStory story{.entry = round,
                     .types = reader.head().types,
                     .dominant = reader.head().dominant,
                     .recordedUntil = reader.recorded().end,
                     .logged = loggedTableOf(reader, round)};
    const Result<Vantage> vantage =
        round.kind == RoundKind::Planned ? rewind.at(round.time) : rewind.beforeRound(round.time);
    if (vantage) {
        story.provenance = vantage->provenance();
        story.notes = vantage->notes();
        story.trace = vantage->engine().planRound(vantage->now());
        if (round.warned + round.killed == 0) {
            story.entry.reason = decisiveReason(*story.trace, round, story.provenance);
        }
        if (!changes.empty()) {
            replan(story, vantage->engine(), changes);
            noteIdleKeys(story, vantage->properties(), changes);
        }
        story.reasons = whyNothingIsTaken(*story.trace);
    } else if (story.logged || !list.blowsOf(round).empty()) {
        story.provenance = Provenance::Observed;
        story.notes = {vantage.error()};
    } else {
        return failure(vantage.error());
    }

    if (story.logged) {
        addPhase(story.steps, Phase::Logged);
    }
    if (story.trace) {
        addPlannedSteps(*story.trace, story.steps);
    }
    if (!story.isReplanned()) {
        story.fates = fatesOf(reader, list, round);
    }
    if (story.trace || !story.fates.empty()) {
        addPhase(story.steps, Phase::Aftermath, StepPart::Fate, story.fates.size());
    }
    if (story.isReplanned() && story.replanning->difference) {
        story.replanning->step = indexOfStep(story.steps, story.replanning->difference->step);
    } else if (story.isReplanned()) {
        searchLaterRounds(rewind, list, round, *story.replanning);
    }
    return rewind.reportProgress(1).map([&] { return std::move(story); });
}

} // namespace yarnscope
