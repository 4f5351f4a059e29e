#include "app/commands.h"
#include "app/interruption.h"
#include "app/terminal.h"
#include "core/session/headless_run.h"
#include "core/session/import/import.h"
#include "core/session/import/refused_settings.h"
#include "core/session/run_description.h"
#include "core/wording/import_report.h"
#include "core/wording/run_summary.h"

namespace yarnscope {
namespace {

class ImportCommand {
    Q_DECLARE_TR_FUNCTIONS(ImportCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        std::optional<std::string> nodes;
        std::optional<std::string> timezone;
        std::optional<std::string> hadoop;
        std::optional<std::string> until;
        arguments.positionals("FILE", m_request.files,
                              tr("ResourceManager logs, saved REST, JMX and Timeline replies, and configurations; also "
                                 "folders and archives of them."),
                              Arguments::Count::AtLeastOne);
        arguments.option("--output", "REC", m_output, tr("The recording to write."));
        arguments.option(
            "--nodes", "SPEC", nodes,
            tr("The cluster's nodes, where the files do not tell them: COUNTxMEMORY,VCORES, such as 100x64GiB,16."));
        arguments.repeatedOption("--set", "KEY=VALUE", m_request.settings,
                                 tr("Set a Hadoop property, whatever the files say."));
        arguments.option("--timezone", "ZONE", timezone,
                         tr("The zone of logs that do not show theirs, such as Europe/Berlin or +05:30."));
        arguments.option("--hadoop", "VERSION", hadoop, tr("Follow this version's rules, whatever the files tell."));
        arguments.option("--until", "TIME", until,
                         tr("When to stop, if the files are traces or configurations to simulate."));
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (!m_output) {
            return arguments.refuse(tr("Say where to write the recording, as in --output cluster.yarnscope."));
        }
        m_request.nodes = nodes.value_or("");
        m_request.timezone = timezone.value_or("");
        m_request.until = until.value_or("");
        m_request.hadoop = hadoop.value_or("");

        catchInterruption();
        const Result<> done = findInputs(m_request.files, wasInterrupted).and_then([this](const FoundInputs& found) {
            return holdsObservations(found) || refusalOfSettings(m_request, found) ? importAndReport(found)
                                                                                   : simulateInstead(found);
        });
        return done ? ExitStatus::Done : terminal::failOrStop(done.error());
    }

private:
    [[nodiscard]] Result<ImportReport> importWithProgress(const FoundInputs& found) const
    {
        terminal::Progress progress;
        return importFiles(m_request, found, *m_output, [&progress](double fraction) {
            if (progress.isDue()) {
                progress.show(tr("Importing: %1%").arg(static_cast<int>(fraction * 100)));
            }
            return !wasInterrupted();
        });
    }

    [[nodiscard]] Result<> importAndReport(const FoundInputs& found) const
    {
        return importWithProgress(found).map([](const ImportReport& report) { terminal::printLine(describe(report)); });
    }

    /// Traces and configurations alone tell of no run, so one is made from them.
    [[nodiscard]] Result<> simulateInstead(const FoundInputs& found) const
    {
        return loadInputs(withPipesKept(m_request, found)).and_then([this](const LoadedInputs& inputs) {
            terminal::note(tr("These files hold no log and no reply, so the recording is a simulation of them."));
            std::ranges::for_each(notesOf(inputs), qOverload<const Notice&>(terminal::note));
            return simulateWithProgress(inputs).map([](const Simulation& simulation) {
                std::ranges::for_each(simulation.notices(), qOverload<const Notice&>(terminal::note));
                terminal::printLine(summarizeRun(simulation).headline);
            });
        });
    }

    [[nodiscard]] Result<Simulation> simulateWithProgress(const LoadedInputs& inputs) const
    {
        terminal::Progress progress;
        const auto goOn = [&progress](const Simulation& simulation) {
            if (progress.isDue()) {
                progress.show(describeProgress(simulation));
            }
            return !wasInterrupted();
        };
        return runHeadless(m_request, inputs, {.recording = m_output, .goOn = goOn, .wholeOrNothing = true});
    }

    InputRequest m_request;
    std::optional<std::string> m_output;
};

} // namespace

ExitStatus runImport(Arguments& arguments)
{
    return ImportCommand().run(arguments);
}

} // namespace yarnscope
