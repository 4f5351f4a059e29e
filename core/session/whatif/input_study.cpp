#include "core/session/whatif/input_study.h"

#include "core/formats/scenario/quantities.h"
#include "core/recording/file/schema.h"
#include "core/session/import/import.h"
#include "core/session/rewound_recording.h"
#include "core/session/run_description.h"

#include <QDir>
#include <QTemporaryDir>

namespace yarnscope::whatif {
namespace {

class InputStudy {
public:
    InputStudy(const Question& question, bool expects, const Rewind::Progress& progress)
        : m_question(question), m_expects(expects), m_progress(progress)
    {
    }

    [[nodiscard]] Result<Study> ofRecording(const std::string& path) const
    {
        return withRewind(path, [&](Rewind& rewind) {
            rewind.setProgress(m_progress);
            return choiceWithin(rewind.reader().recorded()).and_then([&](const ForkChoice& choice) {
                return studyRecording(rewind, choice);
            });
        });
    }

    [[nodiscard]] Result<Study> ofObservations(const InputRequest& inputs, const FoundInputs& found) const
    {
        if (!inputs.until.empty() || !inputs.example.empty()) {
            return failure({inputs.until.empty() ? "--example" : "--until"},
                           phrase("WhatIf", "This is for a simulation, not for the files of a real cluster."));
        }
        const QTemporaryDir folder;
        if (!folder.isValid()) {
            return failure({QDir::tempPath().toStdString()},
                           phrase("Session", "No folder for the recording can be made here: %1.")
                               .arg(folder.errorString().toStdString()));
        }
        const std::string path = folder.filePath(QStringLiteral("import.yarnscope")).toStdString();
        Result<Study> study = importFiles(inputs, found, path, m_progress).and_then([&](const ImportReport&) {
            return ofRecording(path);
        });
        // The user has never heard of the temporary file.
        const auto rename = [&](Notice& notice) {
            notice.origin.file = notice.origin.file == path ? inputs.files.front() : notice.origin.file;
        };
        if (study) {
            std::ranges::for_each(study->assumptions, rename);
        } else {
            rename(study.error());
        }
        return study;
    }

    [[nodiscard]] Result<Study> ofScenario(const LoadedInputs& loaded) const
    {
        Result<Study> study = choiceWithin({Millis{}, longestTime}).and_then([&](const ForkChoice& choice) {
            return studyScenario(loaded.scenario, choice, m_progress);
        });
        if (study) {
            study->assumptions = notesOf(loaded);
        }
        return study;
    }

private:
    [[nodiscard]] Result<ForkChoice> choiceWithin(TimeRange run) const
    {
        return forkChoiceOf(m_question, run).map([this](ForkChoice choice) {
            choice.expects = m_expects;
            return choice;
        });
    }

    const Question& m_question;
    bool m_expects;
    const Rewind::Progress& m_progress;
};

} // namespace

Result<Study> studyInputs(const InputRequest& inputs, const Question& question, bool expects,
                          const Rewind::Progress& progress)
{
    const InputStudy study(question, expects, progress);
    if (const auto recording = std::ranges::find_if(inputs.files, looksLikeRecording);
        recording != inputs.files.end()) {
        if (inputs.files.size() > 1 || !inputs.settings.empty() ||
            !(inputs.example + inputs.nodes + inputs.until + inputs.hadoop + inputs.timezone).empty()) {
            return failure({*recording}, phrase("WhatIf", "A recording is the whole baseline. Give changes with --set, "
                                                          "--with, --add-nodes, --remove-nodes or --submit."));
        }
        return study.ofRecording(*recording);
    }
    // A pipe can be read only once, and loadInputs() must be the one to read it.
    const auto isStored = [](const std::string& path) {
        const QFileInfo file(QString::fromStdString(path));
        return file.isFile() || file.isDir();
    };
    if (!inputs.files.empty() && std::ranges::all_of(inputs.files, isStored)) {
        const Result<FoundInputs> found = findInputs(inputs.files, [&progress] { return progress && !progress(0); });
        if (!found) {
            return failure(found.error());
        }
        if (holdsObservations(*found)) {
            return study.ofObservations(inputs, *found);
        }
    }
    return loadInputs(inputs).and_then([&](const LoadedInputs& loaded) { return study.ofScenario(loaded); });
}

} // namespace yarnscope::whatif
