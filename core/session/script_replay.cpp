#include "core/session/script_replay.h"

#include "core/config/settings_summary.h"
#include "core/engine/engine.h"
#include "core/formats/script/event_printer.h"
#include "core/formats/script/script_reader.h"

#include <set>

namespace yarnscope {
namespace {

class ScriptReplay : private EventSink {
public:
    ScriptReplay(const ReplayRequest& request, LineReader lines)
        : m_request(request), m_reader(std::move(lines)), m_engine(request.rules)
    {
    }

    Result<> run()
    {
        while (true) {
            const Result<ScriptLine> line = m_reader.next(m_printer.types());
            if (!line) {
                return failure(line.error());
            }
            if (std::holds_alternative<ScriptEnd>(*line)) {
                break;
            }
            std::ranges::for_each(m_reader.takeNotices(), std::ref(m_request.notify));
            if (const auto* command = std::get_if<Command>(&*line)) {
                m_engine.apply(*command, *this);
            } else if (std::holds_alternative<ScriptReport>(*line)) {
                report();
            }
            endLine();
        }
        if (const Origin& end = m_reader.lines().origin(); end.line == 0) {
            m_request.notify({end, phrase("Script", "The script is empty.")});
        }
        if (m_request.totalsOnly) {
            m_printer.printTotals(m_text);
            m_request.print(m_text);
        }
        return {};
    }

private:
    void accept(Millis at, const Event& event) override
    {
        m_printer.accept(at, event);
        if (const auto* rejected = std::get_if<event::ConfigureRejected>(&event)) {
            m_request.notify({m_reader.lines().origin(), rejected->error.text});
        } else if (const auto* configured = std::get_if<event::Configured>(&event)) {
            listNotModelled(*configured->properties);
        }
    }

    void listNotModelled(const Properties& properties)
    {
        // A refresh may be accepted although Hadoop would not start with it.
        if (const auto summary = summarizeSettings(properties, m_request.rules.version)) {
            for (const Notice& notice : summary->notModelled) {
                if (m_listed.insert(notice.text.english()).second) {
                    m_request.notify(notice);
                }
            }
        }
    }

    void report()
    {
        if (!m_engine.isConfigured()) {
            m_printer.accept(m_engine.now(), event::Impossible{});
        } else if (!m_request.totalsOnly) {
            m_printer.printReport(m_text, m_reader.lines().origin().line, m_engine.report());
        }
    }

    void endLine()
    {
        if (m_request.totalsOnly) {
            m_printer.countLine();
            return;
        }
        m_printer.printLine(m_text, m_reader.lines().origin().line);
        if (!m_text.empty()) {
            m_request.print(m_text);
            m_text.clear();
        }
    }

    const ReplayRequest& m_request;
    ScriptReader m_reader;
    Engine m_engine;
    EventPrinter m_printer;
    std::string m_text;
    std::set<std::string> m_listed;
};

} // namespace

Result<> replayScript(const ReplayRequest& request)
{
    Result<LineReader> lines = LineReader::open(request.script);
    if (!lines) {
        return failure(lines.error());
    }
    return ScriptReplay(request, std::move(*lines)).run();
}

} // namespace yarnscope
