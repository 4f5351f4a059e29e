#include "app/commands.h"
#include "app/connection_options.h"
#include "app/option_values.h"
#include "app/terminal.h"
#include "core/session/rewound_recording.h"
#include "core/session/rounds/printouts.h"
#include "core/session/why/why_output.h"
#include "core/wording/findings/findings.h"

namespace yarnscope {
namespace {

class WhyCommand {
    Q_DECLARE_TR_FUNCTIONS(Why)

public:
    ExitStatus run(Arguments& arguments)
    {
        arguments.positional("REC|URL", m_target, tr("A recording, or a ResourceManager's address."));
        arguments.option("--at", "TIME", m_at, tr("This offset or date, not the end."));
        arguments.option("--application", "ID", m_application, tr("Only this application: its id, number or name."));
        arguments.option("--container", "ID", m_container, tr("Why this container ended."));
        arguments.flag("--findings", m_findings, tr("What deserves attention, ranked."));
        arguments.option("--from", "TIME", m_from, tr("What changed from this time until --at."));
        arguments.flag("--json", m_json, tr("Print the answer as JSON."));
        m_connection.addTo(arguments);
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (std::ranges::count(
                std::array{m_application.has_value(), m_container.has_value(), m_findings, m_from.has_value()}, true) >
            1) {
            return arguments.refuse(tr("Ask one question: --application, --container, --findings or --from."));
        }
        const Result<> done = readTimes()
                                  .and_then([this] { return m_connection.recordingOf(m_target); })
                                  .and_then([this](const std::string& path) {
                                      return withRewind(path, [this](Rewind& rewind) { return answer(rewind); });
                                  });
        return done ? ExitStatus::Done : terminal::failOrStop(done.error());
    }

private:
    Result<> readTimes()
    {
        return readTimeOption("--at", m_at, m_end).and_then([this] {
            return readTimeOption("--from", m_from, m_start);
        });
    }

    [[nodiscard]] Result<> answer(Rewind& rewind) const
    {
        const TimeRange recorded = rewind.reader().recorded();
        const Millis at = m_end ? m_end->within(recorded) : recorded.end;
        if (m_container) {
            return explainContainerEnd(rewind, *m_container).map([this](const Printout& end) { printEnd(end); });
        }
        if (m_start) {
            return printChanges(rewind.reader(), {m_start->within(recorded), at});
        }
        if (m_findings) {
            const Survey survey = takeSurvey(rewind, at);
            if (survey.engineOff) {
                terminal::note(*survey.engineOff);
            }
            print(survey, findingsJson, findingsText);
            return {};
        }
        return answerWhy(rewind, at, m_application).map([this](const WhyAnswer& why) { printWaits(why); });
    }

    [[nodiscard]] Result<> printChanges(Reader& reader, TimeRange range) const
    {
        if (range.start > range.end) {
            return failure({.file = "--from"}, phrase("Why", "“%1” is later than --at.").arg(*m_from));
        }
        print(findChanges(reader, range), changesJson, changesText);
        return {};
    }

    void printEnd(const Printout& end) const
    {
        if (m_json) {
            std::ranges::for_each(end.notes, qOverload<const QString&>(terminal::note));
            terminal::print(end.json + '\n');
        } else {
            terminal::printLine(end.text);
        }
    }

    void printWaits(const WhyAnswer& why) const
    {
        if (why.provenance == Provenance::Simulated) {
            std::ranges::for_each(why.assumptions, qOverload<const Notice&>(terminal::note));
        }
        if (why.entries.size() > mostWaitsWithFixes) {
            terminal::note(tr("Fixes are tried for the first %1 applications. Ask about another with --application.")
                               .arg(mostWaitsWithFixes));
        }
        if (m_json && why.entries.empty() && (why.notWaiting || !why.demandKnown)) {
            terminal::note(notWaitingText(why));
        }
        print(why, whyJson, whyText);
    }

    template <class Answer>
    void print(const Answer& answer, std::string (*asJson)(const Answer&), QString (*asText)(const Answer&)) const
    {
        if (m_json) {
            terminal::print(asJson(answer) + '\n');
        } else {
            terminal::printLine(asText(answer));
        }
    }

    ConnectionOptions m_connection;
    std::string m_target;
    std::optional<std::string> m_at;
    std::optional<std::string> m_from;
    std::optional<std::string> m_application;
    std::optional<std::string> m_container;
    std::optional<GivenTime> m_start;
    std::optional<GivenTime> m_end;
    bool m_findings = false;
    bool m_json = false;
};

} // namespace

ExitStatus runWhy(Arguments& arguments)
{
    return WhyCommand().run(arguments);
}

} // namespace yarnscope
