#include "core/analysis/whatif/comparison.h"

#include "core/analysis/whatif/meter.h"
#include "core/scheduler/cluster.h"

#include <atomic>
#include <future>
#include <thread>

namespace yarnscope::whatif {
namespace {

struct RunReport {
    RunOutcome outcome;
    std::vector<Judgement> judgements;
    std::string digest;
    std::string summary;
    std::vector<Notice> notices;
    /// The baseline's, over what the recording covers.
    std::map<std::string, double> memorySeconds;
    std::optional<Error> error;
};

void noteOverrides(const Plan& plan, const Properties& atEnd, std::vector<Notice>& notices)
{
    for (const SettingChange& change : plan.changes) {
        const auto property = atEnd.find(change.key);
        if (plan.simulated != Rollout::Nothing &&
            change.after.value_or("") != (property == atEnd.end() ? "" : property->second.value)) {
            notices.push_back({.text = phrase("WhatIf", "%1 is changed again later in the run, so the new value "
                                                        "holds only until then.")
                                           .arg(change.key)});
        }
    }
}

/// Those that ran at the fork come first, and have kept theirs.
void restoreRecordedIds(std::vector<ApplicationOutcome>& applications, const Study& study)
{
    const std::size_t ongoing = study.starts.front().simulation.engine().cluster().applicationById.size();
    auto id = study.arrivals.begin();
    for (ApplicationOutcome& application : std::span(applications).subspan(ongoing)) {
        if (!application.added && id != study.arrivals.end()) {
            application.id = *id++;
        }
    }
}

Trust trustIn(const Study& study, const std::vector<BaselineError>& errors)
{
    if (std::ranges::any_of(errors, [](const BaselineError& queue) { return queue.size() > baselineTolerance; })) {
        return Trust::FarOff;
    }
    if (study.inferred && errors.empty()) {
        return Trust::Unchecked;
    }
    return study.mostlyGuessed ? Trust::Guessed : Trust::Sound;
}

/// Run 0 is the baseline with the first seed. The other seeds follow, and then each variant's.
class Runner {
public:
    Runner(const Study& study, const std::vector<Plan>& plans, const CompareOptions& options)
        : m_study(study),
          m_plans(plans),
          m_options(options),
          m_reports((plans.size() + 1) * study.starts.size()),
          m_done(m_reports.size())
    {
    }

    Result<Comparison> compare() &&
    {
        onAllCores(m_reports.size(), [this](std::size_t run) { measure(run); });
        for (const RunReport& report : m_reports) {
            if (report.error) {
                return failure(*report.error);
            }
        }
        if (m_cancelled) {
            return failure(cancellation());
        }
        Comparison comparison{.from = m_study.starts.front().simulation.now(), .assumptions = m_study.assumptions};
        if (m_study.recorded) {
            comparison.errors = baselineErrors();
            comparison.trust = trustIn(m_study, *comparison.errors);
        }
        comparison.baseline = takeSide(0);
        comparison.variants.resize(m_plans.size());
        onAllCores(m_plans.size(),
                   [&](std::size_t index) { comparison.variants[index] = takeVariant(index, comparison.baseline); });
        if (m_cancelled) {
            return failure(cancellation());
        }
        return comparison;
    }

private:
    void onAllCores(std::size_t jobs, const std::function<void(std::size_t)>& work)
    {
        std::atomic<std::size_t> next = 0;
        std::vector<std::future<void>> workers(
            std::min<std::size_t>(std::max(std::thread::hardware_concurrency(), 1U), jobs));
        for (std::future<void>& worker : workers) {
            worker = std::async(std::launch::async, [&] {
                for (std::size_t job = next++; job < jobs && !m_cancelled; job = next++) {
                    work(job);
                }
            });
        }
        for (std::future<void>& worker : workers) {
            do {
                reportProgress();
            } while (worker.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready);
            worker.get();
        }
    }

    void reportProgress()
    {
        double sum = 0;
        for (const std::atomic<double>& done : m_done) {
            sum += done;
        }
        if (m_options.progress && !m_options.progress(sum / static_cast<double>(m_done.size()))) {
            m_cancelled = true;
        }
    }

    void measure(std::size_t run)
    {
        const std::size_t seeds = m_study.starts.size();
        const Plan* plan = run < seeds ? nullptr : &m_plans[(run / seeds) - 1];
        Study::Start start = m_study.starts[run % seeds];
        Simulation& simulation = start.simulation;
        RunReport& report = m_reports[run];
        Meter meter(simulation, m_options.series && run % seeds == 0);
        const Observers observers{.events = &meter, .samples = true};
        const double doneBefore = std::min(simulation.progress(), 0.99);
        const auto runUntil = [&](Millis time) {
            while (simulation.now() < time && !simulation.isFinished() && !m_cancelled) {
                start.referee.runUntil(simulation, std::min(simulation.now() + runStretch, time), observers);
                m_done[run] = std::max(simulation.progress() - doneBefore, 0.0) / (1 - doneBefore);
            }
        };
        if (plan != nullptr) {
            const Result<> made = start.referee.watch(observers, [&](const Observers& watchers) {
                return carryOut(*plan, simulation, watchers, [&meter] { meter.setAdding(true); });
            });
            meter.setAdding(false);
            if (!made) {
                report.error = made.error();
                m_cancelled = true;
            }
        } else if (m_study.recorded) {
            for (const TimeRange& range : m_study.recorded->covered) {
                for (const auto& [time, sign] : {std::pair{range.start, -1}, std::pair{range.end, 1}}) {
                    runUntil(time);
                    for (const auto& [path, held] : meter.memorySecondsUntil(time)) {
                        report.memorySeconds[path] += sign * held;
                    }
                }
            }
        }
        runUntil(Millis::max());
        report.outcome = std::move(meter).finish(simulation.now());
        restoreRecordedIds(report.outcome.applications, m_study);
        describeEnd(start, plan, report);
    }

    void describeEnd(const Study::Start& ended, const Plan* plan, RunReport& report) const
    {
        report.judgements = ended.referee.judgements(ended.simulation);
        report.digest = ended.simulation.digest();
        report.summary = m_options.summarize ? m_options.summarize(ended.simulation, ended.referee) : "";
        report.notices = ended.simulation.notices();
        if (plan != nullptr) {
            noteOverrides(*plan, ended.simulation.properties(), report.notices);
        }
    }

    [[nodiscard]] std::vector<BaselineError> baselineErrors() const
    {
        std::map<std::string, BaselineError> byPath;
        for (const auto& [path, held] : m_study.recorded->memorySeconds) {
            byPath[path].recorded = held;
        }
        for (const RunReport& report : std::span(m_reports).first(m_study.starts.size())) {
            for (const auto& [path, held] : report.memorySeconds) {
                byPath[path].simulated += held / static_cast<double>(m_study.starts.size());
            }
        }
        std::vector<BaselineError> errors;
        for (const auto& [path, error] : byPath) {
            if (error.recorded > 0 || error.simulated > 0) {
                errors.push_back({path, error.recorded, error.simulated});
            }
        }
        return errors;
    }

    Side takeSide(std::size_t index)
    {
        const std::span reports = std::span(m_reports).subspan(index * m_study.starts.size(), m_study.starts.size());
        const RunReport& first = reports.front();
        const auto missed = std::ranges::find_if_not(reports, areAllMet, &RunReport::judgements);
        Side side{.judgements = (missed == reports.end() ? first : *missed).judgements,
                  .digest = first.digest,
                  .summary = first.summary,
                  .notices = first.notices};
        for (RunReport& report : reports) {
            side.runs.push_back(std::move(report.outcome));
        }
        return side;
    }

    Variant takeVariant(std::size_t index, const Side& baseline)
    {
        Variant variant{takeSide(index + 1), m_plans[index], {}, {}};
        std::erase_if(variant.notices, [&](const Notice& notice) {
            return std::ranges::any_of(
                baseline.notices, [&](const Notice& other) { return other.text.english() == notice.text.english(); });
        });
        variant.verdict = judge(baseline.runs, variant.runs);
        if (variant.digest != baseline.digest) {
            variant.divergence =
                findDivergence(m_study.starts.front().simulation, variant.plan, [this] { return !m_cancelled; });
        }
        return variant;
    }

    const Study& m_study;
    const std::vector<Plan>& m_plans;
    const CompareOptions& m_options;
    std::vector<RunReport> m_reports;
    std::vector<std::atomic<double>> m_done;
    std::atomic<bool> m_cancelled = false;
};

} // namespace

std::vector<std::string> queueOrder(const Comparison& comparison, const Variant& variant)
{
    std::vector<std::string> order;
    for (const auto* queues : {&variant.verdict.losers, &variant.verdict.winners}) {
        std::ranges::transform(*queues, std::back_inserter(order), &Verdict::Queue::path);
    }
    std::vector<std::string> others = queuesOf(comparison.baseline.runs, variant.runs);
    std::erase_if(others, [&order](const std::string& path) { return std::ranges::count(order, path) > 0; });
    std::ranges::stable_sort(others, std::greater{}, [&variant](const std::string& path) {
        return std::fmax(spreadOf(variant.runs, path, Figure::MemorySeconds).mean, 0);
    });
    order.insert(order.end(), others.begin(), others.end());
    return order;
}

Result<Comparison> compare(const Study& study, const std::vector<Plan>& plans, const CompareOptions& options)
{
    return Runner(study, plans, options).compare();
}

} // namespace yarnscope::whatif
