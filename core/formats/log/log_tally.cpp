#include "core/formats/log/log_tally.h"

#include <algorithm>

namespace yarnscope {
namespace {

constexpr const char* managerPackage = "org.apache.hadoop.yarn.server.resourcemanager";

Phrase describeLogFile(const LogTally& tally)
{
    Phrase text = phrase("Log", "A ResourceManager log. Records: %L1, of which %L2 tell of scheduling.");
    if (tally.isSearchOutput) {
        text = phrase("Log",
                      "The output of a search in a ResourceManager log, so lines are missing. Records: %L1, of which "
                      "%L2 tell of scheduling.");
    } else if (!tally.version.empty()) {
        return phrase("Log", "A ResourceManager log of Hadoop %3. Records: %L1, of which %L2 tell of scheduling.")
            .arg(tally.records)
            .arg(tally.recordsUsed)
            .arg(tally.version);
    } else if (!tally.isWhole()) {
        text = phrase("Log", "An excerpt of a ResourceManager log. Records: %L1, of which %L2 tell of scheduling.");
    }
    return std::move(text).arg(std::max(tally.records, tally.recordsUsed)).arg(tally.recordsUsed);
}

void reportLoggedRounds(const LogTally& tally, ImportReport& report)
{
    const Origin origin{tally.file};
    if (tally.pausesInRounds > 0) {
        report.assumed.push_back(
            {origin, phrase("Log", "Its %L1 rows were grouped into %L2 rounds by the line numbers of the "
                                   "search. By time alone there would be %L3, since the ResourceManager "
                                   "stalled in the middle of some.")
                         .arg(tally.roundRows)
                         .arg(tally.rounds)
                         .arg(tally.rounds + tally.pausesInRounds)});
    }
    if (tally.rowsWithoutAmounts > 0) {
        report.found.push_back(
            {origin, phrase("Log", "The amounts are missing from %L1 of its %L2 rows: everything between < "
                                   "and > was lost, as happens when a log is pasted into a web page. Only "
                                   "times, queues and NORM are left of them.")
                         .arg(tally.rowsWithoutAmounts)
                         .arg(tally.roundRows)});
        report.toAskFor.push_back({origin, phrase("Log", "The amounts need the original log, sent as a file.")});
    }
    if (tally.rowsWithNanWeight > 0) {
        report.found.push_back(
            {origin, phrase("Log", "NORM is NaN in %L1 of its %L2 rows. That is no error: Hadoop 2 starts each "
                                   "queue's weight as NaN, and sets it only if the queue wants more while "
                                   "there is something to share.")
                         .arg(tally.rowsWithNanWeight)
                         .arg(tally.roundRows)});
    }
}

void reportLogFile(const LogTally& tally, ImportReport& report)
{
    const Origin origin{tally.file};
    report.found.push_back({origin, describeLogFile(tally)});
    if (tally.recoveries > 0) {
        report.found.push_back(
            {origin,
             phrase("Log", "Containers recovered from their nodes after a restart: %L1.").arg(tally.recoveries)});
    }
    reportLoggedRounds(tally, report);
    if (!tally.firstLocalTime) {
        report.assumed.push_back({origin, phrase("Log", "Its lines have no times, so only their order is known.")});
    } else if (!tally.hasMilliseconds) {
        report.assumed.push_back(
            {origin, phrase("Log", "Its times have no milliseconds, so each is taken as the start of its second.")});
    }
    if (tally.guessedUnreservations > 0) {
        report.assumed.push_back(
            {origin, phrase("Log", "Where it does not say which of an application's reservations ended, the "
                                   "oldest is taken. Such cases: %L1.")
                         .arg(tally.guessedUnreservations)});
    }
    if (tally.skippedLines > 0) {
        report.skipped.push_back({tally.file, tally.skippedLines, tally.firstSkipped});
    }
}

} // namespace

void reportLogs(const std::vector<LogTally>& files, ImportReport& report)
{
    for (const LogTally& tally : files) {
        reportLogFile(tally, report);
    }
    const auto any = [&files](auto member) {
        return std::ranges::any_of(files, [member](const LogTally& tally) { return static_cast<bool>(tally.*member); });
    };
    if (std::ranges::any_of(files, [](const LogTally& tally) { return tally.scheduler > SchedulerKind::Capacity; })) {
        return;
    }
    const std::string package = managerPackage;
    const bool preempts = any(&LogTally::kills) || any(&LogTally::rounds) || any(&LogTally::preemptionEnabled);
    const bool selects = any(&LogTally::kills) || !any(&LogTally::starts) || !any(&LogTally::rounds);
    if (preempts && selects && !any(&LogTally::warnings)) {
        report.toAskFor.push_back({.text = phrase("Log", "Warnings need DEBUG on this logger: %1.")
                                               .arg(package + ".scheduler.capacity.CapacityScheduler")});
    }
    if (preempts && !any(&LogTally::rounds)) {
        report.toAskFor.push_back({.text = phrase("Log", "Hadoop's own round tables need DEBUG on this logger: %1.")
                                               .arg(package + ".monitor.capacity")});
    }
    if (any(&LogTally::sharesMissing)) {
        report.assumed.push_back(
            {.text = phrase("RebuiltSettings", "The start-up lines name the queues, but do not give their absolute "
                                               "capacities. Only capacity-scheduler.xml does.")});
    }
    if (any(&LogTally::allocations) && !any(&LogTally::starts)) {
        report.toAskFor.push_back(
            {.text = phrase("Log", "The older files of the log, back to the last start-up, would give the "
                                   "settings, all nodes and the containers that were already running.")});
    }
}

} // namespace yarnscope
