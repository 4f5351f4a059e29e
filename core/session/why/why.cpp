#include "core/session/why/why.h"

#include "core/analysis/rewind.h"
#include "core/analysis/waits/wait_finder.h"
#include "core/model/text.h"
#include "core/session/pasted_ids.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

/// The latest application so far that goes by this id, number or name.
Result<ApplicationId> applicationCalled(const Reader& reader, const std::string& given, Millis at)
{
    const auto& applications = reader.applications();
    const std::string text(trimmed(given));
    const std::vector<PastedId> ids = findPastedIds(text);
    const auto isCalled = [&](const Reader::Application& application) {
        return (!ids.empty() && ids.front().application == application->id) ||
               text == std::to_string(application->id.number) || text == application->name;
    };
    const auto isThere = [&](const Reader::Application& application) {
        return isCalled(application) && application->submitted <= at;
    };
    if (const auto found = std::ranges::find_if(applications.rbegin(), applications.rend(), isThere);
        found != applications.rend()) {
        return (*found)->id;
    }
    const Origin origin{.file = reader.path()};
    if (const auto later = std::ranges::find_if(applications, isCalled); later != applications.end()) {
        return failure(origin, phrase("Why", "“%1” is submitted only later, at %2.")
                                   .arg(text)
                                   .arg(formatPreciseClock(*(*later)->submitted).toStdString()));
    }
    if (applications.empty()) {
        return failure(origin, phrase("Why", "The recording has no applications."));
    }
    const auto [first, last] = std::ranges::minmax(applications, {}, &ApplicationRecord::id);
    return failure(origin, phrase("Why", "There is no application “%1”. The recording has %2 to %3.")
                               .arg(text)
                               .arg(toString(first->id))
                               .arg(toString(last->id)));
}

WhyAnswer answerFor(Reader& reader, const Vantage& vantage, std::vector<Wait> waits)
{
    WhyAnswer answer{.at = vantage.now(),
                     .types = vantage.types(),
                     .provenance = vantage.provenance(),
                     .assumptions = vantage.notes()};
    const ClusterState& state = reader.stateAt(answer.at);
    answer.demandKnown = state.demandKnown;
    for (WaitAnswer& each : answerWaits(vantage, std::move(waits), mostWaitsWithFixes)) {
        const auto record = state.applications.find(each.wait.application);
        const bool hasReport = record != state.applications.end() && record->second.report;
        answer.entries.push_back(
            {std::move(each), hasReport ? std::string(trimmed(record->second.report->diagnostics)) : std::string()});
    }
    return answer;
}

} // namespace

WhyAnswer answerWhy(Rewind& rewind, const Vantage& vantage, const ApplicationId& application)
{
    Reader& reader = rewind.reader();
    if (std::optional<Wait> wait = findWait(vantage, application)) {
        return answerFor(reader, vantage, {std::move(*wait)});
    }
    WhyAnswer answer = answerFor(reader, vantage, {});
    const auto& live = reader.stateAt(answer.at).applications;
    if (const auto found = live.find(application); found != live.end()) {
        answer.notWaiting = found->second;
    } else if (const Reader::Application ended = reader.findApplication(application)) {
        answer.notWaiting = *ended;
    }
    return answer;
}

Result<WhyAnswer> answerWhy(Rewind& rewind, Millis at, const std::optional<std::string>& application)
{
    std::optional<ApplicationId> only;
    if (application) {
        const Result<ApplicationId> id = applicationCalled(rewind.reader(), *application, at);
        if (!id) {
            return failure(id.error());
        }
        only = *id;
    }
    return rewind.at(at).map([&](const Vantage& vantage) {
        WhyAnswer answer =
            only ? answerWhy(rewind, vantage, *only) : answerFor(rewind.reader(), vantage, findWaits(vantage));
        // A simulation that has ended stands at its last decision.
        answer.at = at;
        return answer;
    });
}

} // namespace yarnscope
