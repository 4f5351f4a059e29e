#include "app/commands.h"
#include "app/option_values.h"
#include "app/terminal.h"
#include "app/window/language.h"
#include "core/session/rewound_recording.h"
#include "core/session/sharing/sharing.h"
#include "core/session/table_export.h"
#include "core/wording/names.h"

namespace yarnscope {

namespace {

class ExportCommand {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    ExitStatus run(Arguments& arguments)
    {
        declare(arguments);
        if (const auto status = arguments.parse()) {
            return *status;
        }
        if (m_from || m_to || m_anonymise || m_scenario) {
            return share(arguments);
        }
        if (!m_table) {
            return arguments.refuse(tr("--table is required. The tables are: %1.").arg(tableNames()));
        }
        const std::string format = m_format.value_or(m_output && m_output->ends_with(".json") ? "json" : "csv");
        if (format != "csv" && format != "json") {
            return arguments.refuse(tr("--format must be csv or json, not \"%1\".").arg(inOneLine(format)));
        }
        installLanguageOfData();
        m_request.table = *m_table;
        m_request.format = format == "csv" ? TableFormat::Csv : TableFormat::Json;
        const Result<> exported =
            readTimeOption("--at", m_at, m_request.at)
                .and_then([&] { return readDurationOption("--every", m_every, m_request.every); })
                .and_then([&] {
                    return m_output ? exportTableToFile(m_request, *m_output) : exportTable(m_request, terminal::print);
                });
        return exported ? ExitStatus::Done : terminal::fail(exported.error());
    }

private:
    static QString tableNames() { return QString::fromStdString(exportTableNames()); }

    ExitStatus share(Arguments& arguments) const
    {
        const bool excerpt = m_from || m_to || m_anonymise;
        if (m_table || m_format || m_every || (excerpt && (m_scenario || m_at))) {
            return arguments.refuse(
                tr("Export one thing at a time: a table, a range or anonymised copy, or a scenario."));
        }
        if (!m_output) {
            return arguments.refuse(tr("--output is required for a recording or a scenario."));
        }
        std::optional<GivenTime> from;
        std::optional<GivenTime> to;
        const auto save = [&](Rewind& rewind) {
            const TimeRange recorded = rewind.reader().recorded();
            const TimeRange range{from ? from->within(recorded) : recorded.start,
                                  to ? to->within(recorded) : recorded.end};
            return m_scenario ? saveMomentAsScenario(rewind, range.end, *m_output)
                              : saveExcerpt(rewind, {range, m_anonymise}, *m_output);
        };
        const Result<> saved =
            readTimeOption("--from", m_from, from)
                .and_then(
                    [&] { return m_scenario ? readTimeOption("--at", m_at, to) : readTimeOption("--to", m_to, to); })
                .and_then([&] { return withRewind(m_request.recording, save); });
        return saved ? ExitStatus::Done : terminal::fail(saved.error());
    }

    void declare(Arguments& arguments)
    {
        arguments.positional("REC", m_request.recording, tr("A recording."));
        arguments.option("--table", "NAME", m_table, tr("One of: %1.").arg(tableNames()));
        arguments.option("--format", "csv|json", m_format, tr("The default is csv, or json for an output named so."));
        arguments.option("--output", "FILE", m_output,
                         tr("Write to this file. Without it, a table goes to standard output."));
        arguments.option("--at", "TIME", m_at,
                         tr("Show queue-metrics or nodes at this offset or date, not at the end."));
        arguments.option("--every", "DURATION", m_every, tr("Show queue-metrics or nodes at this interval."));
        arguments.option("--from", "TIME", m_from, tr("Write a recording that starts here."));
        arguments.option("--to", "TIME", m_to, tr("Write a recording that ends here."));
        arguments.flag("--anonymise", m_anonymise, tr("Write a recording with all names replaced."));
        arguments.flag("--scenario", m_scenario, tr("Write the moment of --at as a scenario."));
    }

    ExportRequest m_request;
    std::optional<std::string> m_table;
    std::optional<std::string> m_format;
    std::optional<std::string> m_output;
    std::optional<std::string> m_at;
    std::optional<std::string> m_every;
    std::optional<std::string> m_from;
    std::optional<std::string> m_to;
    bool m_anonymise = false;
    bool m_scenario = false;
};

} // namespace

ExitStatus runExport(Arguments& arguments)
{
    return ExportCommand().run(arguments);
}

} // namespace yarnscope
