#pragma once

#include "core/model/event.h"
#include "core/model/import_report.h"
#include "core/model/result.h"
#include "core/recording/recorder_options.h"

#include <functional>
#include <memory>
#include <string>

namespace yarnscope {

/// Records events to a file on a thread of its own. The queue between is bounded: a source that outruns the disk
/// waits, and nothing is dropped. Call it from one thread at a time.
class Recorder final : public EventSink {
public:
    using Options = RecorderOptions;

    /// Unless `inPlace`, it writes beside `path`, which stays as it is until finish() succeeds.
    static Result<std::unique_ptr<Recorder>> create(const std::string& path, const Options& options);

    /// Without finish(), what was written is removed, unless `inPlace`.
    ~Recorder() override;

    void accept(Millis at, const Event& event) override;

    /// Keeps a change that the user made in mid-run, as an entry of a scenario's `events`.
    void noteIntervention(Millis at, std::string change);

    /// Keeps it in the recording, in place of any earlier one.
    void setReport(ImportReport report);

    /// Says that all up to `now` has been sent, and lets readers see it soon. It fails once any write has failed.
    Result<> flush(Millis now);

    /// The same, but waits until they can.
    Result<> sync(Millis now);

    /// Writes all up to `now` to another file, as a closed recording, and goes on.
    Result<> saveCopy(Millis now, const std::string& path);

    /// Closes the recording at `end` and moves it to its path. Nothing may follow.
    Result<> finish(Millis end);

    /// The file that grows, for those who read meanwhile.
    [[nodiscard]] const std::string& workingPath() const;

private:
    class Worker;
    explicit Recorder(std::unique_ptr<Worker> worker);

    std::unique_ptr<Worker> m_worker;
};

} // namespace yarnscope
