#include "core/session/import/import.h"

#include "core/config/nearest_rules.h"
#include "core/formats/log/log_files.h"
#include "core/formats/rest/saved_replies.h"
#include "core/formats/rest/superseded_notes.h"
#include "core/recording/recorder.h"
#include "core/session/import/given_inputs.h"
#include "core/session/import/read_ahead.h"
#include "core/session/import/refused_settings.h"
#include "core/session/run_description.h"

#include <QDir>
#include <QFileInfo>

namespace yarnscope {

namespace {

/// How far out of order a stream's facts may be.
constexpr Millis streamDisorder = std::chrono::minutes(1);

struct OpenStream {
    std::unique_ptr<FactStream> facts;
    double bytes = 0;
    /// It has told all before this, give or take its disorder.
    Millis reached = Millis::min();
};

std::string absolutePathOf(const std::string& name)
{
    return name.empty() ? name
                        : QDir::cleanPath(QFileInfo(QString::fromStdString(name)).absoluteFilePath()).toStdString();
}

/// The observer is told of the configurations before there is a recorder, which must know all the files that are read.
struct LateSink final : EventSink {
    void accept(Millis at, const Event& event) override
    {
        // A link to a source line must work from any folder.
        if (const auto* source = std::get_if<event::SourceAdded>(&event)) {
            recorder->accept(at, event::SourceAdded{absolutePathOf(source->name)});
        } else {
            recorder->accept(at, event);
        }
        if (const auto* configured = std::get_if<event::Configured>(&event)) {
            settings = configured->properties;
        }
        if (const auto* manager = std::get_if<event::ManagerDescribed>(&event); manager != nullptr && version.empty()) {
            version = manager->version;
        }
        nodesKnown = nodesKnown || isSizedNode(event);
    }

    static bool isSizedNode(const Event& event)
    {
        const auto* node = std::get_if<event::NodeAdded>(&event);
        return node != nullptr && !node->untold.has(Detail::Size);
    }

    std::unique_ptr<Recorder> recorder;
    std::shared_ptr<const Properties> settings = std::make_shared<const Properties>();
    bool nodesKnown = false;
    /// The first that is told, which is the one whose rules the recording follows.
    std::string version;
};

std::string titleOf(const InputRequest& request)
{
    std::string name =
        QFileInfo(QString::fromStdString(absolutePathOf(request.files.front()))).fileName().toStdString();
    return request.files.size() == 1 ? name : name + " +" + std::to_string(request.files.size() - 1);
}

class Importer {
public:
    Importer(const InputRequest& request, const FoundInputs& found, const ImportProgress& progress)
        : m_request(request), m_found(found), m_progress(progress)
    {
    }

    Result<ImportReport> run(const std::string& output)
    {
        return refuseStrangers()
            .and_then(
                [&] { return addGivenInputs(m_observer, m_request, filesOf(InputKind::Configuration), m_report); })
            .and_then([&](std::vector<std::string> included) { return startRecording(output, std::move(included)); })
            .and_then([&] { return open(InputKind::Reply, readSavedReplies); })
            .and_then([&] {
                return open(InputKind::Log, [&](std::vector<InputFile> logs) {
                    return openLogs(std::move(logs), m_request.timezone).map(readingAhead);
                });
            })
            .and_then([&] { return readAll(); })
            .and_then([&] { return finish(); })
            .map([&] { return std::move(m_report); });
    }

private:
    [[nodiscard]] std::vector<InputFile> filesOf(InputKind kind) const
    {
        std::vector<InputFile> files;
        std::ranges::copy_if(m_found.files, std::back_inserter(files),
                             [&](const InputFile& file) { return file.kind == kind; });
        return files;
    }

    Result<> refuseStrangers()
    {
        for (const InputFile& file : m_found.files) {
            if (file.kind == InputKind::Log || file.kind == InputKind::Reply || file.kind == InputKind::Configuration) {
                continue;
            }
            if (file.named) {
                return failure({file.name},
                               phrase("Import", "A scenario, a trace or a recording cannot be merged with a real "
                                                "cluster's logs and replies. Open it apart from them."));
            }
            m_report.assumed.push_back(
                {{file.name}, phrase("Import", "Left out, since it is a scenario, a trace or a recording.")});
        }
        return {};
    }

    Result<> startRecording(const std::string& output, std::vector<std::string> inputs)
    {
        inputs.insert(inputs.end(), m_request.files.begin(), m_request.files.end());
        for (const InputFile& file : m_found.files) {
            // A folder may hold the recording of an earlier import, which this one is free to replace.
            if (file.kind != InputKind::Recording) {
                inputs.push_back(file.name);
            }
        }
        const Recorder::Options options{.info = {.title = titleOf(m_request),
                                                 .provenance = Provenance::Observed,
                                                 .hadoopVersion = m_request.hadoop,
                                                 .arguments = argumentsOf(m_request)},
                                        .inputs = std::move(inputs)};
        return Recorder::create(output, options).map([&](std::unique_ptr<Recorder> recorder) {
            m_sink.recorder = std::move(recorder);
        });
    }

    template <class Open>
    Result<> open(InputKind kind, const Open& openStream)
    {
        std::vector<InputFile> files = filesOf(kind);
        if (files.empty()) {
            return {};
        }
        double bytes = 1;
        for (const InputFile& file : files) {
            bytes += static_cast<double>(file.bytes);
        }
        return openStream(std::move(files)).map([&](std::unique_ptr<FactStream> facts) {
            m_streams.push_back({std::move(facts), bytes});
        });
    }

    [[nodiscard]] Result<> reportProgress() const
    {
        double read = 0;
        double all = 0;
        for (const OpenStream& stream : m_streams) {
            read += stream.bytes * stream.facts->fractionRead();
            all += stream.bytes;
        }
        if (m_progress && !m_progress(all > 0 ? read / all : 1)) {
            return failure({}, phrase("Import", "The import was cancelled, and nothing was written."));
        }
        return {};
    }

    /// Always reads on in the stream that is furthest behind, so that few facts wait.
    Result<> readAll()
    {
        std::vector<Fact> facts;
        while (!m_streams.empty()) {
            OpenStream& stream = *std::ranges::min_element(m_streams, {}, &OpenStream::reached);
            if (stream.reached == Millis::max()) {
                break;
            }
            if (stream.reached != Millis::min()) {
                m_observer.readUpTo(stream.reached - streamDisorder);
            }
            facts.clear();
            const Result<bool> more = reportProgress().and_then([&] { return stream.facts->read(facts); });
            if (!more) {
                return failure(more.error());
            }
            for (Fact& fact : facts) {
                stream.reached = fact.time.value_or(stream.reached);
                m_observer.add(std::move(fact));
            }
            stream.reached = *more ? stream.reached : Millis::max();
        }
        return {};
    }

    [[nodiscard]] BetterSources betterSources() const
    {
        const auto isFrom = [this](InputKind kind, const std::string& key) {
            const auto found = m_sink.settings->find(key);
            return found != m_sink.settings->end() && std::ranges::any_of(m_found.files, [&](const InputFile& file) {
                       return file.kind == kind && file.name == found->second.origin.file;
                   });
        };
        const auto isTold = [&](const std::string& key) {
            return m_sink.settings->contains(key) && !isFrom(InputKind::Reply, key);
        };
        const std::string queues = "yarn.scheduler.capacity.root.queues";
        // A yarn-site.xml that turns the monitor on leaves what it does not set at the defaults.
        const bool site = isFrom(InputKind::Configuration, "yarn.resourcemanager.scheduler.monitor.enable");
        return {.queueSettings = isTold(queues) && !isFrom(InputKind::Log, queues),
                .log = !filesOf(InputKind::Log).empty(),
                .preemptionSettings =
                    site || isTold("yarn.resourcemanager.monitor.capacity.preemption.monitoring_interval"),
                .allocationRange = site || isTold("yarn.scheduler.minimum-allocation-mb"),
                .calculator = isTold("yarn.scheduler.capacity.resource-calculator"),
                .queues = isTold(queues),
                .nodes = m_sink.nodesKnown};
    }

    [[nodiscard]] std::optional<Phrase> noteOfRules() const
    {
        const std::string& version = m_request.hadoop.empty() ? m_sink.version : m_request.hadoop;
        if (nearestHadoopVersion(version)) {
            return noteOfNearestRules(version);
        }
        return phrase("Import", "No file tells Hadoop's version, so the rules of %1 are used. --hadoop chooses others.")
            .arg(std::string(toString(RuleSet{}.version)));
    }

    Result<> finish()
    {
        if (const auto refusal = m_streams.empty() ? refusalOfSettings(m_request, m_found) : std::nullopt) {
            m_report.found.insert(
                m_report.found.begin(),
                {{.text = phrase("Import", "Hadoop would refuse these settings, so nothing was simulated.")},
                 *refusal});
        }
        m_observer.finish();
        for (const OpenStream& stream : m_streams) {
            stream.facts->report(m_report);
        }
        dropSupersededNotes(m_report, betterSources());
        m_observer.report(m_report);
        if (auto note = noteOfRules()) {
            m_report.assumed.push_back({.text = std::move(*note)});
        }
        m_report.assumed.insert(m_report.assumed.end(), m_found.ignored.begin(), m_found.ignored.end());
        m_sink.recorder->setReport(m_report);
        return reportProgress().and_then([&] { return m_sink.recorder->finish(*m_observer.now()); });
    }

    const InputRequest& m_request;
    const FoundInputs& m_found;
    const ImportProgress& m_progress;
    ImportReport m_report;
    LateSink m_sink;
    Observer m_observer{m_sink};
    std::vector<OpenStream> m_streams;
};

} // namespace

bool holdsObservations(const FoundInputs& found)
{
    return std::ranges::any_of(found.files, [](const InputFile& file) {
        return file.kind == InputKind::Log || file.kind == InputKind::Reply;
    });
}

InputRequest withPipesKept(InputRequest request, const FoundInputs& found)
{
    for (const InputFile& file : found.files) {
        std::ranges::replace(request.files, file.name,
                             QFileInfo(QString::fromStdString(file.name)).isFile() ? file.name : file.path);
    }
    return request;
}

Result<ImportReport> importFiles(const InputRequest& request, const FoundInputs& found, const std::string& output,
                                 const ImportProgress& progress)
{
    for (const auto& [option, value] :
         {std::pair("--example", &request.example), {"--seed", &request.seed}, {"--until", &request.until}}) {
        if (!value->empty() && holdsObservations(found)) {
            return failure({option},
                           phrase("Import", "This option is for simulations, but these files tell of a real cluster."));
        }
    }
    return Importer(request, found, progress).run(output);
}

} // namespace yarnscope
