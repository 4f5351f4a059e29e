#include "core/formats/rest/watch/application_facts.h"

#include <algorithm>
#include <array>

namespace yarnscope::reply {
namespace {

bool diagnosticsSay(const Application& application, std::string_view words)
{
    return application.diagnostics && application.diagnostics->find(words) != std::string::npos;
}

bool hasStarted(const Application& application)
{
    return application.state == "RUNNING" || application.launched;
}

/// From Hadoop 2.8 the diagnostics tell it while the master has no container yet.
bool isActivated(const Application& application)
{
    return hasStarted(application) || application.master || diagnosticsSay(application, "Application is Activated") ||
           diagnosticsSay(application, "assigned a container for AM");
}

std::optional<Refusal> refusalOf(const Application& application)
{
    constexpr std::array<std::pair<std::string_view, Refusal>, 7> reasons{{
        {"to unknown queue", Refusal::UnknownQueue},
        {"to non-leaf queue", Refusal::NotALeaf},
        {"is STOPPED. Cannot accept", Refusal::QueueStopped},
        {"Maximum system application limit reached", Refusal::ClusterMaxApplications},
        {"applications from user", Refusal::UserMaxApplications},
        {"applications, cannot accept submission", Refusal::QueueMaxApplications},
        {"cannot submit applications to queue", Refusal::Access},
    }};
    if (application.outcome != Outcome::Failed || isActivated(application)) {
        return std::nullopt;
    }
    const auto* const reason =
        std::ranges::find_if(reasons, [&](const auto& entry) { return diagnosticsSay(application, entry.first); });
    return reason != reasons.end() ? std::optional(reason->second) : std::nullopt;
}

fact::Application applicationFact(const Application& application, Milestone milestone)
{
    return {.id = application.id,
            .milestone = milestone,
            .queue = application.queue.value_or(""),
            .user = application.user.value_or(""),
            .name = application.name.value_or(""),
            .type = application.type.value_or(""),
            .priority = application.priority};
}

} // namespace

void tellApplication(FactOutput& output, const Application& application, const Application* before, Millis seen,
                     Witness witness)
{
    const auto tell = [&](When when, Milestone milestone) {
        output.add(when, applicationFact(application, milestone), application.line, witness);
    };
    const bool ended = application.outcome || application.finished;
    const auto refusal = refusalOf(application);
    if (before == nullptr && application.submitted && !refusal) {
        tell({*application.submitted}, Milestone::Added);
    }
    if (before != nullptr && before->queue != application.queue) {
        tell(output.since(seen), Milestone::Moved);
    }
    if (application.master && (before == nullptr || before->master != application.master)) {
        const fact::Attempt attempt{
            .application = application.id, .number = application.master->attempt, .master = application.master};
        output.add(ended ? output.at(application.finished) : output.since(seen), attempt, application.line, witness);
    }
    if (hasStarted(application) && (before == nullptr || !hasStarted(*before))) {
        tell(output.at(application.launched, seen), Milestone::Running);
    } else if (!ended && isActivated(application) && (before == nullptr || !isActivated(*before))) {
        tell(output.since(seen), Milestone::Activated);
    }

    const auto figures = [](const Application& of) {
        return std::tie(of.priority, of.diagnostics, of.used, of.reserved);
    };
    fact::Application latest = applicationFact(application, ended ? Milestone::Ended : Milestone::Seen);
    latest.diagnostics = application.diagnostics;
    if (ended) {
        latest.outcome = application.outcome;
        latest.refusal = refusal;
        output.add(output.at(application.finished, seen), std::move(latest), application.line, witness);
    } else if (before == nullptr || figures(*before) != figures(application)) {
        latest.used = toFact(application.used);
        latest.reserved = toFact(application.reserved);
        output.add(output.since(seen), std::move(latest), application.line, witness);
    }
}

void tellRequests(FactOutput& output, const Application& application, Millis seen)
{
    fact::Requests requests{.application = application.id};
    for (const Request& request : *application.requests) {
        requests.rows.push_back({.size = toFact(request.size),
                                 .count = static_cast<std::int32_t>(request.count),
                                 .priority = request.priority,
                                 .requestId = request.id,
                                 .place = request.place,
                                 .partition = request.label,
                                 .relaxLocality = request.relaxLocality});
    }
    output.add(output.since(seen), std::move(requests), application.line);
}

void tellAttempt(FactOutput& output, const Attempt& attempt, Witness witness)
{
    const auto tell = [&](When when, Milestone milestone) {
        const fact::Attempt told{.application = attempt.application,
                                 .number = attempt.number,
                                 .milestone = milestone,
                                 .master = attempt.master,
                                 .outcome = milestone == Milestone::Ended ? attempt.outcome : std::nullopt};
        output.add(when, told, attempt.line, witness);
    };
    if (attempt.started) {
        tell({*attempt.started}, Milestone::Added);
    } else {
        tell(output.at(attempt.registered ? attempt.registered : attempt.finished), Milestone::Seen);
    }
    if (attempt.finished) {
        tell({*attempt.finished}, Milestone::Ended);
    }
}

} // namespace yarnscope::reply
