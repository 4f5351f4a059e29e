#include "core/formats/log/application_lines.h"

namespace yarnscope::logtext {
namespace {

std::optional<Outcome> loggedOutcome(std::string_view state)
{
    if (state == "FINISHED") {
        return Outcome::Finished;
    }
    if (state == "FAILED") {
        return Outcome::Failed;
    }
    return state == "KILLED" ? std::optional(Outcome::Killed) : std::nullopt;
}

/// A field of an ApplicationSummary, in whose values a comma is written "\,".
std::string summaryField(std::string_view summary, std::string_view name)
{
    for (std::size_t at = summary.find(name); at != std::string_view::npos; at = summary.find(name, at + 1)) {
        const std::string_view before = trimmed(summary.substr(0, at));
        if (!before.ends_with(',') || before.ends_with("\\,")) {
            continue;
        }
        std::string value;
        for (at += name.size(); at < summary.size() && summary[at] != ','; ++at) {
            at += summary[at] == '\\' && at + 1 < summary.size() ? 1 : 0;
            value += summary[at];
        }
        return value;
    }
    return {};
}

void tellApplication(LogContext& log, ApplicationId id, Milestone milestone, std::string_view user,
                     std::string_view queue)
{
    LoggedApplication& application = log.applications[id];
    application.described = application.described || (!user.empty() && !queue.empty());
    log.tell(fact::Application{.id = id,
                               .milestone = milestone,
                               .queue = std::string(queue),
                               .user = std::string(user),
                               .priority = application.priority});
}

void tellAttemptEnded(LogContext& log, const AttemptName& attempt, std::optional<Outcome> outcome)
{
    log.tell(fact::Attempt{attempt.application, attempt.number, Milestone::Ended, std::nullopt, outcome});
}

} // namespace

Verdict readApplicationAccepted(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(between(message, "application ", " "));
    if (!id) {
        return Verdict::Broken;
    }
    tellApplication(log, *id, log.recovering ? Milestone::Recovered : Milestone::Added,
                    between(message, "from user: ", ","), wordAfter(message, "in queue: "));
    return Verdict::Read;
}

Verdict readApplicationPriority(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(wordAfter(message, "for application: "));
    if (!id) {
        return Verdict::Other;
    }
    log.applications[*id].priority = leadingNumber<int>(after(message, "'"));
    return Verdict::Read;
}

Verdict readApplicationActivated(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(wordAfter(message, " "));
    if (!id) {
        return Verdict::Broken;
    }
    const bool described = log.applications[*id].described;
    tellApplication(log, *id, Milestone::Activated, described ? "" : between(message, "from user: ", " activated"),
                    described ? "" : wordAfter(message, "in queue: "));
    return Verdict::Read;
}

Verdict readApplicationMoved(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(wordAfter(message, " "));
    const std::string_view target = wordAfter(after(message, " successfully moved from "), " to: ");
    if (!id || target.empty()) {
        return Verdict::Other;
    }
    // An excerpt may not have said where it was.
    if (!log.applications[*id].described) {
        tellApplication(log, *id, Milestone::Seen, "", wordAfter(message, " moved from "));
    }
    tellApplication(log, *id, Milestone::Moved, "", target);
    return Verdict::Read;
}

Verdict readApplicationState(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(leadingWord(message));
    const std::string_view change = after(message, " State change from ");
    if (!id || change.empty()) {
        return Verdict::Other;
    }
    const std::string_view from = leadingWord(change);
    const std::string_view to = wordAfter(change, " to ");
    if (to == "NEW_SAVING") {
        // A new application's id carries the time at which this ResourceManager became active.
        log.compareClocks(log.activeSinceLocal, id->clusterTimestamp, std::chrono::seconds(60));
    } else if (contains(change, "APP_REJECTED")) {
        log.tell(fact::Application{
            .id = *id, .milestone = Milestone::Ended, .outcome = Outcome::Failed, .refusal = Refusal::Other});
    } else if (to == "ACCEPTED" && from == "NEW") {
        tellApplication(log, *id, Milestone::Recovered, "", "");
    } else if (to == "ACCEPTED" && from == "SUBMITTED" && !log.applications[*id].described) {
        tellApplication(log, *id, Milestone::Added, "", "");
    } else if (to == "RUNNING") {
        tellApplication(log, *id, Milestone::Running, "", "");
    } else if (const auto outcome = loggedOutcome(to); outcome && from != "NEW") {
        log.tell(fact::Application{.id = *id, .milestone = Milestone::Ended, .outcome = outcome});
        log.retire(*id);
    }
    return to.empty() ? Verdict::Broken : Verdict::Read;
}

Verdict readApplicationSummary(LogContext& log, std::string_view message)
{
    const auto id = parseApplicationId(between(message, "=", ","));
    if (!id) {
        return Verdict::Broken;
    }
    // A recovery repeats the summaries of applications that ended long ago.
    const auto finished = leadingNumber(summaryField(message, "finishTime="));
    const auto known = log.applications.find(*id);
    const bool unknown = known == log.applications.end();
    if (log.recovering || (unknown && log.activeSinceLocal)) {
        return Verdict::Read;
    }
    log.compareClocks(log.localTime, finished, std::chrono::seconds(20));
    fact::Application summary{.id = *id,
                              .milestone = Milestone::Added,
                              .queue = summaryField(message, "queue="),
                              .user = summaryField(message, "user="),
                              .name = summaryField(message, "name="),
                              .type = summaryField(message, "applicationType=")};
    const auto started = leadingNumber(summaryField(message, "startTime="));
    if (unknown && started && *started > 0 && log.time && Millis(*started) < *log.time) {
        log.tell(summary);
        log.facts->back().time = Millis(*started);
    }
    summary.milestone = Milestone::Ended;
    summary.outcome = loggedOutcome(summaryField(message, "state="));
    log.tell(std::move(summary));
    return Verdict::Read;
}

Verdict readLaunchTime(LogContext& log, std::string_view message)
{
    log.compareClocks(log.localTime, leadingNumber(after(message, "launchTime: ")), std::chrono::seconds(10));
    return Verdict::Read;
}

Verdict readAttemptAdded(LogContext& log, std::string_view message)
{
    const auto attempt = parseAttemptName(between(message, "Attempt ", " "));
    if (!attempt) {
        return Verdict::Broken;
    }
    if (!log.applications[attempt->application].described) {
        const std::string_view user = after(message, "from user");
        tellApplication(log, attempt->application, Milestone::Seen, wordAfter(user, " "),
                        wordAfter(user, " in queue "));
    }
    log.tell(fact::Attempt{attempt->application, attempt->number, Milestone::Added});
    return Verdict::Read;
}

Verdict readAttemptDone(LogContext& log, std::string_view message)
{
    const auto attempt =
        parseAttemptName(leadingWord(message.substr(std::min(message.find("appattempt_"), message.size()))));
    if (!attempt || !contains(message, " is done")) {
        return Verdict::Other;
    }
    log.lastDoneAttempt = attempt;
    tellAttemptEnded(log, *attempt, loggedOutcome(wordAfter(message, "finalState=")));
    return Verdict::Read;
}

Verdict readAttemptState(LogContext& log, std::string_view message)
{
    const auto attempt = parseAttemptName(leadingWord(message));
    const std::string_view change = after(message, " State change from ");
    if (!attempt || change.empty()) {
        return Verdict::Other;
    }
    const std::string_view to = wordAfter(change, " to ");
    if (const auto outcome = loggedOutcome(to); outcome && leadingWord(change) != "NEW") {
        tellAttemptEnded(log, *attempt, outcome);
    } else if (to == "SCHEDULED" && leadingWord(change) == "SUBMITTED") {
        log.tell(fact::Attempt{attempt->application, attempt->number, Milestone::Added});
    }
    return Verdict::Read;
}

} // namespace yarnscope::logtext
