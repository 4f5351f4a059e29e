#include "app/check_output.h"
#include "app/commands.h"
#include "app/rule_options.h"
#include "app/terminal.h"
#include "core/session/check_json.h"
#include "core/session/file_check.h"

namespace yarnscope {

ExitStatus runCheck(Arguments& arguments)
{
    std::vector<std::string> files;
    std::optional<std::string> nodes;
    bool json = false;
    RuleOptions ruleOptions;
    arguments.positionals("CONFIG", files, QCoreApplication::translate("Check", "Configuration files; later ones win."),
                          Arguments::Count::AtLeastOne);
    arguments.option("--nodes", "SPEC", nodes,
                     QCoreApplication::translate("Check", "The cluster, as COUNTxMEMORY,VCORES: 100x64GiB,16."));
    ruleOptions.addVersionTo(arguments);
    arguments.flag("--json", json, QCoreApplication::translate("Check", "Print the result as JSON."));
    if (const auto status = arguments.parse()) {
        return *status;
    }
    RuleSet rules;
    if (const auto status = ruleOptions.apply(rules, arguments)) {
        return *status;
    }

    std::vector<Notice> notes;
    const Result<ConfigurationCheck> check = checkFiles(files, nodes, rules.version, notes);
    if (!check) {
        return terminal::fail(check.error());
    }
    std::ranges::for_each(notes, qOverload<const Notice&>(terminal::note));
    if (json) {
        terminal::print(checkJson(*check) + '\n');
    } else {
        terminal::printLine(checkAsText(*check));
    }
    return check->isAccepted() ? ExitStatus::Done : ExitStatus::CheckFailed;
}

} // namespace yarnscope
