#include "core/observation/books.h"

namespace yarnscope::observation {

namespace {

void noteCount(std::vector<Notice>& notes, std::int64_t count, Phrase text)
{
    if (count > 0) {
        notes.push_back({.text = std::move(text).arg(count)});
    }
}

void noteIf(std::vector<Notice>& notes, bool holds, Phrase text)
{
    if (holds) {
        notes.push_back({.text = std::move(text)});
    }
}

std::string firstFew(const std::set<std::string>& names)
{
    constexpr int shown = 5;
    std::string list;
    int count = 0;
    for (const std::string& name : names) {
        if (++count > shown) {
            return list + ", …";
        }
        list += (list.empty() ? "" : ", ") + name;
    }
    return list;
}

} // namespace

void Books::report(ImportReport& report) const
{
    std::vector<Notice> found;
    reportFound(found);
    report.found.insert(report.found.begin(), found.begin(), found.end());
    reportAssumed(report.assumed);
    reportToAskFor(report.toAskFor);
}

void Books::reportFound(std::vector<Notice>& notes) const
{
    const ContainerBook::Counts& counts = m_containers.counts();
    noteCount(notes, m_applications.announced(), phrase("Observer", "Applications: %L1."));
    noteCount(notes, counts.containers, phrase("Observer", "Containers: %L1."));
    noteCount(notes, counts.reservations, phrase("Observer", "Reservations: %L1."));
    noteCount(notes, m_queues.count(), phrase("Observer", "Queues below root: %L1."));
    noteCount(notes, m_nodes.count(), phrase("Observer", "Nodes: %L1."));
    noteCount(notes, counts.kills, phrase("Observer", "Containers killed by preemption: %L1."));
    noteCount(notes, counts.warnings, phrase("Observer", "Warnings of preemption: %L1."));
    noteCount(notes, m_rounds, phrase("Observer", "Preemption rounds with Hadoop's own table: %L1."));
    noteCount(notes, m_restarts, phrase("Observer", "Restarts and failovers of the ResourceManager: %L1."));
    noteCount(notes, counts.recovered, phrase("Observer", "Containers recovered after them: %L1."));
}

void Books::reportAssumed(std::vector<Notice>& notes) const
{
    const ContainerBook::Counts& counts = m_containers.counts();
    noteIf(notes, m_sight.everInferred() && counts.containers > 0,
           phrase("Observer", "Where no reply tells what applications ask for, pending demand is a lower bound, "
                              "inferred from later allocations."));
    noteIf(notes, m_sight.everInferred() && counts.containers > 0,
           phrase("Observer", "Explanations use an estimate of that demand, which may be too high or too low."));
    noteIf(
        notes, m_shares.workedOutAny(),
        phrase("Observer",
               "Where no reply tells them, guarantees and maximums are worked out from the settings and the nodes."));
    noteCount(notes, counts.withoutStart,
              phrase("Observer", "Containers whose allocation is not in these sources: %L1. They are drawn from when "
                                 "they must have been running."));
    noteCount(notes, counts.withoutEnd,
              phrase("Observer", "Containers whose end is not in these sources: %L1. They are drawn until their "
                                 "application ended or their node came back without them."));
    noteIf(notes, m_sight.everCovered() && !m_sight.everTells(Aspect::EveryContainer),
           phrase("Observer",
                  "The log begins in mid-run, so containers that it never mentions are missing from the usage."));
    noteCount(notes, counts.withoutSize,
              phrase("Observer", "Containers of unknown size: %L1. The charts leave them out."));
    noteCount(notes, counts.inferredKills,
              phrase("Observer", "Kills that no source states, but that follow from Hadoop's counters: %L1."));
    noteCount(
        notes, m_applications.withoutQueue(),
        phrase("Observer", "Applications whose queue is not named: %L1. They are shown in a queue of their own."));
    noteCount(notes, m_nodes.spares(),
              phrase("Observer", "Nodes that no source names, added to make up --nodes: %L1."));
    noteIf(
        notes, !m_queues.guessed().empty(),
        phrase("Observer", "These queues are named without their parents, so their place in the tree is a guess: %1.")
            .arg(firstFew(m_queues.guessed())));
    noteIf(notes, m_undated, phrase("Observer", "What carries no time is shown at the end of the recording."));
    noteIf(notes, !m_outlet.droppedType().empty(),
           phrase("Observer", "There is no room for the resource type %1, so it is left out.")
               .arg(m_outlet.droppedType()));
    if (const std::optional<Error>& refusal = m_shares.refusal()) {
        notes.push_back(
            {refusal->origin,
             phrase("Observer",
                    "The engine does not accept these settings, so it explains nothing. The next note says why.")});
        notes.push_back(*refusal);
    }
}

void Books::reportToAskFor(std::vector<Notice>& notes) const
{
    const bool capacity = m_manager.scheduler.value_or(SchedulerKind::Capacity) == SchedulerKind::Capacity;
    noteIf(notes, capacity && !m_settings.hasQueues(),
           phrase("Observer",
                  "capacity-scheduler.xml and yarn-site.xml, for the queues' guarantees and for explanations."));
    noteIf(notes, !m_sight.everTells(Aspect::Capacity),
           phrase("Observer", "The size of the cluster: a reply of /ws/v1/cluster/nodes, or --nodes."));
    noteIf(
        notes, !m_sight.everTells(Aspect::Acquisitions),
        phrase(
            "Observer",
            "The ResourceManager's whole log, for every container with its locality, and for reservations and kills."));
    noteIf(notes, !m_sight.demandTold() && m_applications.announced() > 0,
           phrase("Observer",
                  "A reply of /ws/v1/cluster/apps from the time in question, for what applications really ask for."));
}

} // namespace yarnscope::observation
