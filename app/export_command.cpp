#include "app/commands.h"
#include "app/terminal.h"
#include "core/formats/scenario/quantities.h"
#include "core/session/table_export.h"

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
        if (!m_table) {
            return arguments.refuse(tr("--table is required. The tables are: %1.").arg(tableNames()));
        }
        const std::string format = m_format.value_or(m_output && m_output->ends_with(".json") ? "json" : "csv");
        if (format != "csv" && format != "json") {
            return arguments.refuse(
                tr("--format must be csv or json, not \"%1\".").arg(QString::fromStdString(format)));
        }
        m_request.table = *m_table;
        m_request.format = format == "csv" ? TableFormat::Csv : TableFormat::Json;
        const Result<> exported =
            readTime("--at", m_at, m_request.at)
                .and_then([&] { return readTime("--every", m_every, m_request.every); })
                .and_then([&] {
                    return m_output ? exportTableToFile(m_request, *m_output) : exportTable(m_request, terminal::print);
                });
        return exported ? ExitStatus::Done : terminal::fail(exported.error());
    }

private:
    static QString tableNames() { return QString::fromStdString(exportTableNames()); }

    static Result<> readTime(const char* option, const std::optional<std::string>& text, std::optional<Millis>& time)
    {
        return text ? parseDuration(*text, {.file = option}).map([&](Millis value) { time = value; }) : Result<>{};
    }

    void declare(Arguments& arguments)
    {
        arguments.positional("REC", m_request.recording, tr("A recording."));
        arguments.option("--table", "NAME", m_table, tr("One of: %1.").arg(tableNames()));
        arguments.option("--format", "csv|json", m_format, tr("The default is csv, or json for an output named so."));
        arguments.option("--output", "FILE", m_output, tr("Write to this file, not to standard output."));
        arguments.option("--at", "TIME", m_at,
                         tr("Show queue-metrics or nodes this long after the start, not at the end."));
        arguments.option("--every", "DURATION", m_every, tr("Show queue-metrics or nodes at this interval."));
    }

    ExportRequest m_request;
    std::optional<std::string> m_table;
    std::optional<std::string> m_format;
    std::optional<std::string> m_output;
    std::optional<std::string> m_at;
    std::optional<std::string> m_every;
};

} // namespace

ExitStatus runExport(Arguments& arguments)
{
    return ExportCommand().run(arguments);
}

} // namespace yarnscope
