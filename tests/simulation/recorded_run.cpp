#include "tests/simulation/recorded_run.h"

#include "core/formats/scenario/change_text.h"
#include "core/recording/recorder.h"

namespace yarnscope::testing {

std::shared_ptr<const Scenario> reclaimExample()
{
    return loadInputs({.example = "reclaim"}).value().scenario;
}

RecordedRun::RecordedRun(std::shared_ptr<const Scenario> source, Provenance provenance, std::optional<Millis> lossAt)
    : m_scenario(std::move(source)), m_lossAt(lossAt)
{
    const std::string path = m_folder.path("run.yarnscope");
    const RecordingInfo info{.provenance = provenance,
                             .seed = m_scenario->seed,
                             .hadoopVersion = std::string(toString(m_scenario->rules.version))};
    const std::unique_ptr<Recorder> recorder = Recorder::create(path, {.info = info}).value();
    const Simulation whole = upTo(Millis::max(), recorder.get());
    end = whole.now();
    killed = whole.totals().containersKilled;
    if (const Result<> finished = recorder->finish(end); !finished) {
        qFatal("%s", messageOf(finished.error()).c_str());
    }
    reader.emplace(path);
    rewind.emplace(*reader, [this] {
        return RunScript{m_scenario,
                         [this](const std::string& text) { return readChange(text, {}, m_scenario->types); }};
    });
}

Simulation RecordedRun::upTo(Millis time, Recorder* recorder) const
{
    const Observers observers{.events = recorder, .samples = true};
    Simulation simulation(m_scenario);
    if (m_lossAt && *m_lossAt <= time) {
        const TimedChange loss{.at = *m_lossAt, .change = change::LoseNode{m_scenario->nodes.back().name}};
        simulation.runUntil(loss.at, observers);
        if (simulation.intervene(loss.change, observers) && recorder != nullptr) {
            recorder->noteIntervention(loss.at, writeChange(loss, m_scenario->types));
        }
    }
    simulation.runUntil(time, observers);
    return simulation;
}

} // namespace yarnscope::testing
