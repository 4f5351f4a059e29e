#include "core/observation/container_dossier.h"

namespace yarnscope::observation {

namespace {

ContainerReport mergedReport(ContainerReport known, const ContainerReport& told)
{
    takeDetail(known.created, told.created, false);
    takeDetail(known.localizationStarted, told.localizationStarted, false);
    takeDetail(known.localizationFinished, told.localizationFinished, false);
    takeDetail(known.finished, told.finished, false);
    known.localized = known.localized || told.localized;
    known.usedMemoryMiB = std::max(known.usedMemoryMiB, told.usedMemoryMiB);
    known.usedCpuPercent = std::max(known.usedCpuPercent, told.usedCpuPercent);
    takeDetail(known.nodeState, told.nodeState, true);
    takeDetail(known.managerState, told.managerState, true);
    takeDetail(known.diagnostics, told.diagnostics, true);
    return known;
}

/// Hadoop's statuses follow from the cause, but for a process's own (L9).
std::optional<int> statusOf(std::optional<EndCause> cause)
{
    if (cause == EndCause::Preempted) {
        return exit_status::preempted;
    }
    return cause && cause != EndCause::Exited ? std::optional(exit_status::aborted) : std::nullopt;
}

} // namespace

void ContainerDossier::learnEnd(const Fact& fact, const fact::Container& told)
{
    const bool killed = told.cause == EndCause::Preempted || told.exitStatus == exit_status::preempted;
    if (killed && cause && cause != EndCause::Preempted && witnesses.told(Milestone::Recovered)) {
        secondEnd = fact.time;
    }
    std::optional<EndCause> toldCause = killed ? EndCause::Preempted : told.cause;
    if (!toldCause && told.exitStatus && told.exitStatus != exit_status::aborted) {
        toldCause = EndCause::Exited;
    }
    // Hadoop also logs a release for a container that it kills, so a kill that is stated outranks all.
    constexpr int statedKill = 100;
    const int stated = killed ? statedKill : 1 + static_cast<int>(fact.witness);
    const int rank = told.causeInferred ? 0 : stated;
    if (toldCause && rank > endRank) {
        endRank = rank;
        cause = toldCause;
        causeInferred = told.causeInferred;
    }
    if (told.exitStatus != exit_status::invalid) {
        takeDetail(exitStatus, told.exitStatus, false);
    }
}

void ContainerDossier::forgetEnd()
{
    cause.reset();
    exitStatus.reset();
    warned.reset();
    endRank = -1;
    causeInferred = killable = killCounted = awaitsRecovery = false;
    revived = acquired = running = true;
    phase = Phase::Unborn;
}

void ContainerDossier::learn(const Fact& fact, const fact::Container& told, Outlet& outlet)
{
    const bool overrules = witnesses.yieldTo(fact.witness);
    // A reservation may be filled at another size.
    takeDetail(size, outlet.resourceOf(told.size), overrules && told.milestone == Milestone::Allocated);
    takeDetail(locality, told.locality, overrules && told.milestone == Milestone::Allocated);
    stale = takeDetail(priority, told.priority, false) || stale || (told.master && !master);
    master = master || told.master;
    if (told.report) {
        report = report ? Rare(mergedReport(*report, *told.report)) : told.report;
        stale = true;
    }
    if (told.milestone == Milestone::Ended) {
        learnEnd(fact, told);
    }
    witnesses.hear(told.milestone, fact.witness);
}

event::Completed ContainerDossier::completion() const
{
    const std::optional<int> status = cause == EndCause::Preempted || !exitStatus ? statusOf(cause) : exitStatus;
    event::Completed completed{.container = id,
                               .exitStatus = status.value_or(0),
                               .cause = cause.value_or(EndCause::Exited),
                               .inferred = causeInferred};
    completed.untold.set(Detail::ExitStatus, !status);
    completed.untold.set(Detail::Cause, !cause);
    return completed;
}

} // namespace yarnscope::observation
