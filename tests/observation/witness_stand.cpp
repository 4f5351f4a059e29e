#include "tests/observation/witness_stand.h"

#include "core/model/ensure.h"
#include "core/recording/second_lives.h"

namespace yarnscope::testing {

namespace {

std::unique_ptr<Recorder> observedRecorder(const std::string& path, Recorder::Options options)
{
    options.info.provenance = Provenance::Observed;
    // Short segments put every field through a keyframe.
    options.segmentEvents = 1;
    return Recorder::create(path, options).value();
}

} // namespace

WitnessStand::WitnessStand(Recorder::Options options)
    : m_recorder(observedRecorder(path(), std::move(options))), m_observer(*m_recorder)
{
}

void WitnessStand::tell(Millis time, Fact::Content content, Witness witness)
{
    m_observer.add({.time = time, .witness = witness, .source = {m_file, ++m_line}, .content = std::move(content)});
}

void WitnessStand::startLog(Millis time)
{
    tell(time, fact::Coverage{});
    tell(time, fact::ManagerStarted{});
    tell(time, fact::Node{.name = "n:1", .capacity = fact::Amounts{4096, 4}});
    tell(time,
         fact::Application{.id = observedApplication, .milestone = Milestone::Added, .queue = "root.a", .user = "ana"});
}

void WitnessStand::allocate(Millis time, const ContainerId& id)
{
    tell(time, fact::Container{.id = id,
                               .milestone = Milestone::Allocated,
                               .node = "n:1",
                               .size = fact::Amounts{1024, 1},
                               .locality = Locality::Rack});
}

void WitnessStand::end(Millis time, const ContainerId& id, std::optional<EndCause> cause, Witness witness)
{
    tell(time, fact::Container{.id = id, .milestone = Milestone::Ended, .cause = cause}, witness);
}

Reader& WitnessStand::finish()
{
    m_observer.finish();
    ENSURE(m_recorder->finish(*m_observer.now()).has_value());
    return m_reader.emplace(path());
}

std::vector<ContainerRecord> WitnessStand::containers() const
{
    std::vector<ContainerRecord> all;
    forEachContainerOnce(*m_reader, [&](const ContainerRecord& container) { all.push_back(container); });
    return all;
}

QueueSeries WitnessStand::series() const
{
    using namespace std::chrono_literals;
    Reader reader(path());
    const TimeRange range{reader.recorded().start, reader.recorded().end + 1s};
    return reader.series({.range = range, .pixels = static_cast<int>(range.length() / 1s)}).cluster;
}

} // namespace yarnscope::testing
