#include "app/commands.h"
#include "app/connection_options.h"
#include "app/terminal.h"
#include "core/formats/inputs/set_options.h"
#include "core/session/rewound_recording.h"
#include "core/session/rounds/printouts.h"

namespace yarnscope {

ExitStatus runRounds(Arguments& arguments)
{
    std::string target;
    std::vector<std::string> settings;
    RoundsRequest request;
    bool json = false;
    ConnectionOptions connection;
    arguments.positional("REC|URL", target,
                         QCoreApplication::translate("Rounds", "A recording, or a ResourceManager's address."));
    arguments.option("--round", "N", request.round,
                     QCoreApplication::translate(
                         "Rounds", "Print this round step by step. “next” is the one that would come at the end."));
    arguments.repeatedOption(
        "--set", "KEY=VALUE", settings,
        QCoreApplication::translate("Rounds", "Plan that round again with this property, and say what differs."));
    arguments.flag("--all", request.unfolded,
                   QCoreApplication::translate("Rounds", "List each round, also those that take nothing."));
    arguments.flag("--json", json, QCoreApplication::translate("Rounds", "Print the answer as JSON."));
    connection.addTo(arguments);
    if (const auto status = arguments.parse()) {
        return *status;
    }
    if (!settings.empty() && !request.round) {
        return arguments.refuse(QCoreApplication::translate("Rounds", "--set needs --round."));
    }
    if (request.unfolded && request.round) {
        return arguments.refuse(QCoreApplication::translate("Rounds", "Give --all or --round, not both."));
    }
    // The printout itself says which keys have no effect.
    std::vector<Notice> strayKeys;
    const Result<Properties> changes = parseSetOptions(settings, strayKeys);
    if (!changes) {
        return terminal::fail(changes.error());
    }
    request.changes = *changes;
    const Result<Printout> answer = connection.recordingOf(target).and_then([&](const std::string& path) {
        request.withComing = path != target;
        return withRewind(path, [&](Rewind& rewind) { return explainRounds(rewind, request); });
    });
    if (!answer) {
        return terminal::failOrStop(answer.error());
    }
    if (json) {
        std::ranges::for_each(answer->notes, qOverload<const QString&>(terminal::note));
        terminal::print(answer->json + '\n');
    } else {
        terminal::printLine(answer->text);
    }
    return ExitStatus::Done;
}

} // namespace yarnscope
