#include "app/commands.h"
#include "app/rule_options.h"
#include "app/terminal.h"
#include "core/session/script_replay.h"

namespace yarnscope {

ExitStatus runReplay(Arguments& arguments)
{
    ReplayRequest request{.print = terminal::print, .notify = qOverload<const Notice&>(terminal::note)};
    RuleOptions ruleOptions;
    arguments.positional("SCRIPT", request.script,
                         QCoreApplication::translate("Replay", "A scheduler script, plain or compressed."));
    arguments.flag("--quiet", request.totalsOnly,
                   QCoreApplication::translate("Replay", "Print only how many events of each kind there were."));
    ruleOptions.addVersionTo(arguments);
    ruleOptions.addOrderTo(arguments);
    if (const auto status = arguments.parse()) {
        return *status;
    }
    if (const auto status = ruleOptions.apply(request.rules, arguments)) {
        return *status;
    }
    const Result<> replayed = replayScript(request);
    return replayed ? ExitStatus::Done : terminal::fail(replayed.error());
}

} // namespace yarnscope
