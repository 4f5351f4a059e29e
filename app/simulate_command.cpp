#include "app/commands.h"
#include "app/expectation_output.h"
#include "app/input_options.h"
#include "app/interruption.h"
#include "app/terminal.h"
#include "core/formats/inputs/examples.h"
#include "core/model/lesson.h"
#include "core/session/headless_run.h"
#include "core/session/run_description.h"
#include "core/wording/run_summary.h"

namespace yarnscope {
namespace {

class SimulateCommand {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        m_inputs.addTo(arguments,
                       tr("A scenario, Hadoop configuration files, and traces: SWIM, SLS, SYNTH, Rumen or DynoYARN."));
        arguments.option("--output", "REC", m_options.recording, tr("Save the run as a recording."));
        arguments.option("--script", "FILE", m_options.script, tr("Write the run as a scheduler script."));
        arguments.flag("--json", m_json, tr("Print the summary as JSON."));
        arguments.flag("--expect", m_expect, tr("Check the scenario's expectations, and exit with 1 if one fails."));
        arguments.flag("--list-examples", m_listExamples, tr("Print the names of the bundled scenarios."));
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (m_listExamples && (m_json || m_expect || m_options.recording || m_options.script || !m_inputs.isEmpty())) {
            return arguments.refuse(tr("--list-examples stands alone."));
        }
        if (m_listExamples) {
            for (const std::vector<Example>& examples : {bundledExamples(), bundledLessons()}) {
                for (const Example& example : examples) {
                    terminal::print(example.name + '\n');
                }
            }
            return ExitStatus::Done;
        }
        if (m_inputs.isEmpty()) {
            return arguments.refuse(tr("Give a scenario, a configuration or a trace, or try --example reclaim."));
        }
        return simulate();
    }

private:
    Result<Simulation> runWithProgress(const InputRequest& request, const LoadedInputs& inputs)
    {
        terminal::Progress progress;
        catchInterruption();
        m_options.goOn = [&progress](const Simulation& simulation) {
            if (progress.isDue()) {
                progress.show(describeProgress(simulation));
            }
            return !wasInterrupted();
        };
        return runHeadless(request, inputs, m_options);
    }

    ExitStatus simulate()
    {
        const InputRequest request = m_inputs.request();
        const Result<LoadedInputs> inputs = loadInputs(request);
        if (!inputs) {
            return terminal::fail(inputs.error());
        }
        if (m_expect) {
            const std::vector<Expectation> expectations = expectationsOf(*inputs->scenario);
            if (expectations.empty()) {
                return terminal::fail(nothingToExpect());
            }
            m_options.referee = &m_referee.emplace(expectations);
        }
        std::ranges::for_each(notesOf(*inputs), qOverload<const Notice&>(terminal::note));
        const Result<Simulation> simulation = runWithProgress(request, *inputs);
        if (!simulation) {
            return terminal::fail(simulation.error());
        }
        std::ranges::for_each(simulation->notices(), qOverload<const Notice&>(terminal::note));
        if (m_json) {
            terminal::print(summaryJson(*simulation, m_options.referee) + '\n');
        } else {
            printSummary(summarizeRun(*simulation));
        }
        if (!simulation->isFinished()) {
            return ExitStatus::Interrupted;
        }
        return m_referee ? printJudgements(m_referee->judgements(*simulation), m_json) : ExitStatus::Done;
    }

    static void printSummary(const RunSummary& summary)
    {
        terminal::printLine(summary.headline + u'\n');
        terminal::printLine(terminal::columns(summary.figures));
        if (!summary.queues.empty()) {
            terminal::printLine(u'\n' + terminal::columns(summary.queues));
        }
    }

    InputOptions m_inputs;
    HeadlessOptions m_options;
    std::optional<Referee> m_referee;
    bool m_json = false;
    bool m_expect = false;
    bool m_listExamples = false;
};

} // namespace

ExitStatus runSimulate(Arguments& arguments)
{
    return SimulateCommand().run(arguments);
}

} // namespace yarnscope
