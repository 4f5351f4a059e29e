#pragma once

#include "core/observation/observer.h"
#include "core/recording/reader.h"
#include "core/recording/recorder.h"
#include "tests/support/files.h"

namespace yarnscope::testing {

inline constexpr ApplicationId observedApplication{1'700'000'000'000, 1};

constexpr ContainerId observedContainer(std::int64_t number, std::int32_t epoch = 0)
{
    return {observedApplication, 1, epoch, number};
}

/// Tells facts to an Observer, and reads the recording that comes of them.
class WitnessStand {
public:
    explicit WitnessStand(Recorder::Options options = {});

    /// Its line is the count of facts so far.
    void tell(Millis time, Fact::Content content, Witness witness = Witness::Log);
    /// A log that begins with its ResourceManager: one node of 4 GiB, and ana's application in root.a.
    void startLog(Millis time);
    /// 1 GiB on that node.
    void allocate(Millis time, const ContainerId& id);
    void end(Millis time, const ContainerId& id, std::optional<EndCause> cause, Witness witness = Witness::Log);

    [[nodiscard]] Observer& observer() { return m_observer; }
    [[nodiscard]] Recorder& recorder() { return *m_recorder; }
    [[nodiscard]] std::string path() const { return m_folder.path("observed"); }
    Reader& finish();

    /// These need finish().
    [[nodiscard]] std::vector<ContainerRecord> containers() const;
    /// Of the whole cluster, for each second from the start.
    [[nodiscard]] QueueSeries series() const;

private:
    ScratchFolder m_folder;
    std::unique_ptr<Recorder> m_recorder;
    Observer m_observer;
    std::optional<Reader> m_reader;
    std::shared_ptr<const std::string> m_file = std::make_shared<const std::string>("rm.log");
    int m_line = 0;
};

} // namespace yarnscope::testing
