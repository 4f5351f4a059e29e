#include "core/session/headless_run.h"

#include "core/formats/script/script_writer.h"
#include "core/recording/file/pending_file.h"
#include "core/session/json_fields.h"
#include "core/session/output_file.h"
#include "core/session/run_description.h"
#include "core/session/teaching/judgement_json.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace yarnscope {
namespace {

class ScriptFile {
public:
    explicit ScriptFile(const std::string& path) : m_path(path), m_file(QString::fromStdString(path)) {}

    Result<> open(const Scenario& scenario)
    {
        ScriptWriter::appendNote(m_lines, "A simulated run with seed " + std::to_string(scenario.seed) +
                                              ", on Hadoop " + std::string(toString(scenario.rules.version)) + '.');
        return outcome(m_file.device().open(QIODevice::WriteOnly));
    }

    void add(const Command& command, const Places& places)
    {
        constexpr std::size_t bufferBytes = std::size_t{1} << 20U;
        m_writer.append(m_lines, command, places);
        if (m_lines.size() >= bufferBytes) {
            writeLines();
        }
    }

    [[nodiscard]] Result<> status() const { return outcome(m_file.device().error() == QFileDevice::NoError); }

    Result<> close()
    {
        ScriptWriter::appendReport(m_lines);
        writeLines();
        return status().and_then([this] { return outcome(m_file.commit()); });
    }

private:
    void writeLines()
    {
        if (m_file.device().error() == QFileDevice::NoError) {
            m_file.device().write(m_lines.data(), std::ssize(m_lines));
        }
        m_lines.clear();
    }

    [[nodiscard]] Result<> outcome(bool succeeded) const
    {
        if (succeeded) {
            return {};
        }
        return failure(
            {m_path},
            phrase("Simulate", "The script cannot be written: %1.").arg(m_file.device().errorString().toStdString()));
    }

    std::string m_path;
    OutputFile m_file;
    ScriptWriter m_writer;
    std::string m_lines;
};

Result<> checkOutputsAreNew(const LoadedInputs& inputs, const HeadlessOptions& options)
{
    std::vector<std::string> used;
    std::ranges::transform(inputs.sources, std::back_inserter(used), &SourceText::name);
    if (options.recording) {
        if (Result<> unused = checkIsUnused(*options.recording, used); !unused) {
            return unused;
        }
        used.push_back(*options.recording);
    }
    return options.script ? checkIsReplaceable(*options.script, used) : Result<>{};
}

const char* endingName(std::optional<Ending> ending)
{
    constexpr std::array names{"done", "time-up", "stalled"};
    return ending ? names.at(indexOf(*ending)) : "interrupted";
}

void writeQueueTotals(JsonObject& object, const Totals::Queue& queue)
{
    object.text("path", queue.path)
        .integer("applications", queue.applications)
        .integer("containers_allocated", queue.containersAllocated)
        .integer("containers_killed", queue.containersKilled);
    const bool anyStarted = queue.applicationsStarted > 0;
    writeMillis(object, "mean_wait_ms",
                anyStarted ? std::optional(queue.totalWait / queue.applicationsStarted) : std::nullopt);
    writeMillis(object, "longest_wait_ms", anyStarted ? std::optional(queue.longestWait) : std::nullopt);
}

} // namespace

Result<Simulation> runHeadless(const InputRequest& request, const LoadedInputs& inputs, const HeadlessOptions& options)
{
    Simulation simulation(inputs.scenario);
    Referee nobody(std::vector<Expectation>{});
    Referee& referee = options.referee != nullptr ? *options.referee : nobody;
    Observers observers;
    std::optional<ScriptFile> script;
    std::unique_ptr<Recorder> recorder;

    Result<> written = checkOutputsAreNew(inputs, options);
    if (written && options.script) {
        written = script.emplace(*options.script).open(*inputs.scenario);
        observers.commands = [&](const Command& command) { script->add(command, simulation.places()); };
    }
    if (written && options.recording) {
        // A new file has its name from the start, so that it is found after a crash. An old one stays until the end.
        Recorder::Options recording = recorderOptions(request, inputs);
        recording.inPlace = !options.wholeOrNothing && !QFileInfo::exists(QString::fromStdString(*options.recording));
        written = Recorder::create(*options.recording, recording).map([&](auto created) {
            recorder = std::move(created);
            observers.events = recorder.get();
            observers.samples = true;
        });
    }

    constexpr Millis slice = std::chrono::seconds(20);
    constexpr qint64 flushEveryMs = 250;
    QElapsedTimer sinceFlush;
    sinceFlush.start();
    for (bool goOn = true; written && goOn && !simulation.isFinished();) {
        referee.runUntil(simulation, simulation.now() + slice, observers);
        written = script ? script->status() : Result<>();
        if (written && recorder && sinceFlush.hasExpired(flushEveryMs)) {
            written = recorder->flush(simulation.now());
            sinceFlush.start();
        }
        goOn = !options.goOn || options.goOn(simulation);
    }
    if (written && options.wholeOrNothing && !simulation.isFinished()) {
        return failure({}, phrase("Simulate", "The run was stopped, and nothing was written."));
    }
    return written.and_then([&] { return recorder ? recorder->finish(simulation.now()) : Result<>(); })
        .and_then([&] { return script ? script->close() : Result<>(); })
        .map([&] { return std::move(simulation); });
}

std::string summaryJson(const Simulation& simulation, const Referee* referee)
{
    const Totals& totals = simulation.totals();
    std::string json;
    JsonObject object(json);
    object.integer("simulated_ms", simulation.now().count())
        .text("ending", endingName(simulation.ending()))
        .text("digest", simulation.digest())
        .integer("seed", simulation.scenario().seed)
        .text("hadoop", toString(simulation.scenario().rules.version))
        .integer("applications_accepted", totals.applicationsAccepted)
        .integer("applications_rejected", totals.applicationsRejected)
        .integer("applications_finished", totals.applicationsEnded[indexOf(Outcome::Finished)])
        .integer("applications_failed", totals.applicationsEnded[indexOf(Outcome::Failed)])
        .integer("applications_killed", totals.applicationsEnded[indexOf(Outcome::Killed)])
        .integer("containers_allocated", totals.containersAllocated)
        .integer("containers_node_local", totals.containersByLocality[indexOf(Locality::Node)])
        .integer("containers_rack_local", totals.containersByLocality[indexOf(Locality::Rack)])
        .integer("containers_off_switch", totals.containersByLocality[indexOf(Locality::OffSwitch)])
        .integer("containers_reserved", totals.containersReserved)
        .integer("containers_warned", totals.containersWarned)
        .integer("containers_spared", totals.containersSpared)
        .integer("containers_killed", totals.containersKilled)
        .integer("containers_released", totals.containersReleased)
        .integer("preemption_rounds", totals.rounds);
    writeObjects(object.field("queues"), totals.queuesInUse(), writeQueueTotals);
    if (referee != nullptr) {
        object.field("expectations") += judgementsJson(referee->judgements(simulation));
    }
    object.close();
    return json;
}

} // namespace yarnscope
