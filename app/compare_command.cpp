#include "app/commands.h"
#include "app/compare_output.h"
#include "app/connection_options.h"
#include "app/expectation_output.h"
#include "app/interruption.h"
#include "app/question_options.h"
#include "app/terminal.h"
#include "core/session/headless_run.h"
#include "core/session/output_file.h"
#include "core/session/whatif/change_xml.h"
#include "core/session/whatif/comparison_json.h"
#include "core/session/whatif/input_study.h"
#include "core/wording/units.h"

namespace yarnscope {
namespace {

class CompareCommand {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        declare(arguments);
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (m_files.empty() && !m_example && !m_nodes) {
            return arguments.refuse(tr("Give a scenario, a recording, a cluster's files or its URL, or try "
                                       "--example reclaim."));
        }
        const Result<whatif::Comparison> comparison =
            m_question.question().and_then([this](const whatif::Question& question) { return compare(question); });
        if (wasInterrupted()) {
            return ExitStatus::Interrupted;
        }
        return comparison ? report(*comparison) : terminal::fail(withoutRepeatedKey(comparison.error()));
    }

private:
    void declare(Arguments& arguments)
    {
        arguments.positionals("INPUT", m_files,
                              tr("What simulate or import takes, one recording, or a cluster's URL."));
        m_question.addTo(arguments);
        arguments.flag("--json", m_json, tr("Print every figure as JSON."));
        arguments.flag("--expect", m_expect, tr("Exit with 1 if a variant misses one of the scenario's expectations."));
        arguments.option("--xml", "FILE", m_xml, tr("Write the changed settings as XML."));
        arguments.option("--example", "NAME", m_example, tr("Use a bundled scenario, such as reclaim."));
        arguments.option("--nodes", "SPEC", m_nodes, tr("Give the baseline these nodes, such as 100x64GiB,16."));
        arguments.repeatedOption("--base", "KEY=VALUE", m_base, tr("Set a Hadoop property in the baseline too."));
        arguments.option("--until", "TIME", m_until, tr("Stop a simulation at this time, such as 90s or 2h."));
        arguments.option("--hadoop", "VERSION", m_hadoop, tr("Follow Hadoop 3.3.6, 3.4.1 or 3.5.0."));
        arguments.option("--timezone", "ZONE", m_timezone,
                         tr("The zone of a log's times, if it cannot be worked out."));
        m_connection.addTo(arguments, {QStringLiteral("--hadoop"), QStringLiteral("--timezone")});
    }

    /// A cluster is recorded first.
    Result<InputRequest> inputs(const whatif::Question& question)
    {
        InputRequest request{.files = m_files,
                             .example = m_example.value_or(""),
                             .nodes = m_nodes.value_or(""),
                             .settings = m_base,
                             .seed = question.seed,
                             .until = m_until.value_or("")};
        if (m_files.size() != 1 || !namesCluster(m_files.front())) {
            if (const auto option = m_connection.firstGiven()) {
                return failure({*option}, phrase("WhatIf", "This is for a cluster, not for files."));
            }
            request.hadoop = m_hadoop.value_or("");
            request.timezone = m_timezone.value_or("");
            return request;
        }
        m_connection.set(QStringLiteral("--hadoop"), m_hadoop.value_or(""));
        m_connection.set(QStringLiteral("--timezone"), m_timezone.value_or(""));
        return m_connection.recordingOf(m_files.front()).map([&](const std::string& path) {
            request.files = {path};
            return request;
        });
    }

    Result<> checkXmlOutput(const whatif::Question& question) const
    {
        if (!m_xml) {
            return {};
        }
        if (std::ranges::any_of(question.settings, &whatif::Question::Setting::varied)) {
            return failure({"--xml"},
                           phrase("WhatIf", "A sweep has several changes. Choose one, and give it with --set."));
        }
        return checkIsReplaceable(*m_xml, m_files).and_then([&] {
            return checkIsReplaceable(*m_xml, question.configurations);
        });
    }

    Result<whatif::Comparison> compare(const whatif::Question& question)
    {
        const Result<InputRequest> request = checkXmlOutput(question).and_then([&] { return inputs(question); });
        if (!request) {
            return failure(request.error());
        }
        terminal::Progress line;
        catchInterruption();
        const auto progress = [&line](const QString& text) {
            return [&line, text](double done) {
                if (line.isDue()) {
                    line.show(text.arg(formatPercent(done)));
                }
                return !wasInterrupted();
            };
        };
        const Result<whatif::Study> study =
            whatif::studyInputs(*request, question, m_expect, progress(tr("Forking: %1")));
        if (!study) {
            return failure(study.error());
        }
        if (const whatif::Study::Start& start = study->starts.front();
            m_expect && start.referee.judgements(start.simulation).empty()) {
            return failure(nothingToExpect());
        }
        const auto summarize = [expects = m_expect](const Simulation& simulation, const Referee& referee) {
            return summaryJson(simulation, expects ? &referee : nullptr);
        };
        return whatif::answer(question, *study, {.summarize = summarize, .progress = progress(tr("Comparing: %1"))});
    }

    [[nodiscard]] ExitStatus report(const whatif::Comparison& comparison) const
    {
        printCaveats(comparison);
        if (m_json) {
            terminal::print(whatif::comparisonJson(comparison) + '\n');
        } else {
            printComparison(comparison);
        }
        if (const Result<> written =
                m_xml ? whatif::writeChangeXml(comparison.variants.front().plan, *m_xml) : Result<>();
            !written) {
            return terminal::fail(written.error());
        }
        return m_expect ? printExpectations(comparison, m_json) : ExitStatus::Done;
    }

    std::vector<std::string> m_files;
    QuestionOptions m_question;
    ConnectionOptions m_connection;
    std::vector<std::string> m_base;
    std::optional<std::string> m_example;
    std::optional<std::string> m_nodes;
    std::optional<std::string> m_until;
    std::optional<std::string> m_hadoop;
    std::optional<std::string> m_timezone;
    std::optional<std::string> m_xml;
    bool m_json = false;
    bool m_expect = false;
};

} // namespace

ExitStatus runCompare(Arguments& arguments)
{
    return CompareCommand().run(arguments);
}

} // namespace yarnscope
