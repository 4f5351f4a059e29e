#include "app/commands.h"
#include "app/terminal.h"
#include "core/formats/scenario/quantities.h"
#include "core/session/why.h"

namespace yarnscope {

ExitStatus runWhy(Arguments& arguments)
{
    WhyRequest request;
    std::optional<std::string> at;
    bool json = false;
    arguments.positional("REC", request.recording, QCoreApplication::translate("Why", "A recording."));
    arguments.option("--at", "TIME", at,
                     QCoreApplication::translate("Why", "This long after the start, not at the end."));
    arguments.option("--application", "ID", request.application,
                     QCoreApplication::translate("Why", "Only this application: its id, number or name."));
    arguments.flag("--json", json, QCoreApplication::translate("Why", "Print the answer as JSON."));
    if (const auto status = arguments.parse()) {
        return *status;
    }
    const Result<> timed =
        at ? parseDuration(*at, {.file = "--at"}).map([&](Millis time) { request.at = time; }) : Result<>{};
    const Result<WhyAnswer> answer = timed.and_then([&] { return answerWhy(request); });
    if (!answer) {
        return terminal::fail(answer.error());
    }
    std::ranges::for_each(answer->notes, qOverload<const Notice&>(terminal::note));
    if (json) {
        terminal::print(whyJson(*answer) + '\n');
    } else {
        terminal::printLine(whyText(*answer));
    }
    return ExitStatus::Done;
}

} // namespace yarnscope
