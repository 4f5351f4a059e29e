#include "core/session/open_run.h"

#include "core/recording/file/schema.h"
#include "core/session/import/import.h"
#include "core/session/import/only_rounds.h"
#include "core/session/import/refused_settings.h"
#include "core/session/run_description.h"

#include <QFileInfo>

#include <algorithm>

namespace yarnscope {

namespace {

SessionStatus statusOf(const InputRequest& request, const Reader& reader)
{
    const RecordingInfo& info = reader.info();
    return {.inputs = request,
            .title = info.title,
            .description = info.description,
            .seed = info.seed,
            .hadoopVersion = info.hadoopVersion,
            .epochTimes = info.provenance != Provenance::Simulated,
            .recorded = reader.recorded(),
            .report = reader.report()};
}

OpenedRun openSimulation(const InputRequest& request, LoadedInputs inputs, const CommitListener& onCommit)
{
    OpenedRun temporary = createTemporaryRun();
    if (!temporary) {
        return temporary;
    }
    const std::shared_ptr<OpenRun> run = *temporary;
    Recorder::Options options = recorderOptions(request, inputs);
    options.onCommit = onCommit;
    auto recorder = Recorder::create(temporaryPathOf(*run), options);
    if (!recorder) {
        return failure(recorder.error());
    }
    const std::string path = (*recorder)->workingPath();
    auto simulation = SimulatedRun::start(inputs.scenario, std::move(*recorder));
    if (!simulation) {
        return failure(simulation.error());
    }
    run->simulation = std::move(*simulation);
    return showRecording(run, request, path).map([&](std::shared_ptr<OpenRun> shown) {
        SessionStatus& status = run->initialStatus;
        status.mode = Mode::Simulated;
        status.speed = inputs.scenario->playbackSpeed.value_or(flatOut);
        status.unsaved = true;
        status.scenario = inputs.scenario;
        status.notes = notesOf(inputs);
        run->inputs = std::move(inputs);
        return shown;
    });
}

std::shared_ptr<OpenRun> asReplay(std::shared_ptr<OpenRun> run)
{
    SessionStatus& status = run->initialStatus;
    status.mode = Mode::Replay;
    status.playback = Playback::Finished;
    status.progress = 1;
    return run;
}

OpenedRun openReplay(const InputRequest& request, const std::string& path)
{
    const bool alone = request.files.size() == 1 && request.settings.empty() &&
                       (request.example + request.nodes + request.seed + request.until + request.hadoop).empty();
    if (!alone) {
        return failure({.file = path},
                       phrase("Session", "A recording is opened alone, without other inputs or simulation options."));
    }
    return showRecording(std::make_shared<OpenRun>(), request, path)
        .map(asReplay)
        .map([&](std::shared_ptr<OpenRun> run) {
            SessionStatus& status = run->initialStatus;
            status.path = path;
            if (status.title.empty()) {
                status.title = QFileInfo(QString::fromStdString(path)).fileName().toStdString();
            }
            return run;
        });
}

/// Into a temporary recording, which is then replayed.
OpenedRun openImport(const InputRequest& request, const FoundInputs& found, const ImportProgress& progress)
{
    return createTemporaryRun().and_then([&](const std::shared_ptr<OpenRun>& run) {
        const std::string path = temporaryPathOf(*run);
        return importFiles(request, found, path, progress)
            .and_then([&](const ImportReport&) { return showRecording(run, request, path); })
            .map(asReplay);
    });
}

} // namespace

OpenedRun createTemporaryRun()
{
    return RunFolder::create().map([](std::unique_ptr<RunFolder> folder) {
        auto run = std::make_shared<OpenRun>();
        run->folder = std::move(folder);
        return run;
    });
}

std::string temporaryPathOf(const OpenRun& run)
{
    return run.folder->recordingPath();
}

OpenedRun showRecording(const std::shared_ptr<OpenRun>& run, const InputRequest& request, const std::string& path)
{
    return guarded(path, [&] {
        run->frames = std::make_unique<FrameBuilder>(path);
        run->initialStatus = statusOf(request, run->frames->reader());
        if (const std::optional<Notice> note = noteIfOnlyRounds(run->frames->reader())) {
            run->initialStatus.notes.push_back(*note);
        }
        return run;
    });
}

OpenedRun openRun(const InputRequest& request, const CommitListener& onCommit,
                  const std::function<bool(std::optional<double>)>& goOn)
{
    if (const auto recording = std::ranges::find_if(request.files, looksLikeRecording);
        recording != request.files.end()) {
        return openReplay(request, *recording);
    }
    return findInputs(request.files, [&] { return goOn && !goOn(std::nullopt); })
        .and_then([&](const FoundInputs& found) {
            if (holdsObservations(found) || refusalOfSettings(request, found)) {
                return openImport(request, found, goOn ? ImportProgress(goOn) : ImportProgress());
            }
            return loadInputs(withPipesKept(request, found)).and_then([&](LoadedInputs inputs) {
                return openSimulation(request, std::move(inputs), onCommit);
            });
        });
}

OpenedRun rerun(const OpenRun& run, const CommitListener& onCommit)
{
    if (run.inputs) {
        return openSimulation(run.initialStatus.inputs, *run.inputs, onCommit);
    }
    InputRequest request;
    std::vector<SourceText> sources;
    const auto readEmbedded = [&] {
        const Reader reader(run.initialStatus.path);
        request = requestOf(reader.info());
        sources = reader.sources();
    };
    return guarded(run.initialStatus.path, readEmbedded)
        .and_then([&] { return loadInputs(request, sources); })
        .and_then([&](LoadedInputs inputs) { return openSimulation(request, std::move(inputs), onCommit); });
}

} // namespace yarnscope
