#include "core/session/explainer.h"

#include "core/analysis/rounds/round_list.h"
#include "core/session/checkpoint_layer.h"
#include "core/session/open_run.h"
#include "core/session/rewound_recording.h"

#include <QElapsedTimer>

#include <utility>

namespace yarnscope {

/// The worker thread's own connection to a run's recording, opened at the first question.
class Explainer::Desk {
public:
    Desk(std::shared_ptr<OpenRun> run, Millis grace, std::int64_t longestRerun)
        : m_run(std::move(run)), m_path(m_run->frames->reader().path()), m_longestRerun(longestRerun)
    {
        if (!m_run->simulation) {
            m_layer.emplace(m_path, grace);
        }
    }

    /// Any thread may ask this.
    [[nodiscard]] bool isInReach(Millis time) const { return !m_layer || m_layer->hasReached(time); }

    /// `reconstructed` becomes the latest moment for which haste has made do with a reconstruction.
    Result<> answer(const Question& question, const Rewind::Progress& progress, std::optional<Millis>& reconstructed)
    {
        return guarded(m_path, [&] {
            if (!m_recording) {
                m_recording.emplace(m_path, m_layer ? m_layer->checkpoints() : m_run->simulation->checkpoints());
            }
            m_recording->reader.refresh();
            m_recording->rewind.setProgress(progress);
            m_recording->rewind.setHaste([&](Millis time) {
                const bool isTooFar = question.pace == Pace::Hasty && isFarFromCheckpoints(time);
                reconstructed = isTooFar ? std::max(reconstructed.value_or(time), time) : reconstructed;
                return isTooFar;
            });
            question.work(m_recording->rewind);
        });
    }

private:
    /// A large cluster has room for few checkpoints, so even one that has them all may be minutes from the nearest.
    [[nodiscard]] bool isFarFromCheckpoints(Millis time) const
    {
        if (m_layer && !m_layer->reachesInTime(time)) {
            return true;
        }
        if (!m_layer &&
            m_run->simulation->checkpoints()->upTo(time) == m_run->simulation->checkpoints()->upTo(Millis::max())) {
            // The latest is never old, and answers that follow a run must not turn back and forth.
            return false;
        }
        const Reader& reader = m_recording->reader;
        const std::int64_t all = reader.head().queues.empty() ? 0 : reader.head().queues.front().totals.allocated;
        const std::chrono::duration<double> rerun = time - m_recording->rewind.startOfRerun(time);
        const double share = rerun / std::max(reader.recorded().length(), Millis(1));
        return share * static_cast<double>(all) > static_cast<double>(m_longestRerun);
    }

    std::shared_ptr<OpenRun> m_run;
    std::string m_path;
    std::int64_t m_longestRerun;
    /// A simulation that is running leaves its own checkpoints.
    std::optional<CheckpointLayer> m_layer;
    std::optional<RewoundRecording> m_recording;
};

Explainer::Explainer(Millis grace, std::int64_t longestRerun)
    : m_grace(grace), m_longestRerun(longestRerun), m_roundIndex(std::make_shared<RoundIndex>())
{
    m_lookAtOwed.setInterval(Millis(100));
    connect(&m_lookAtOwed, &QTimer::timeout, this, &Explainer::repeatThoseInReach);
}

Explainer::~Explainer()
{
    setRun(nullptr);
    for (Question& lasting : m_waiting) {
        start(lasting);
    }
}

void Explainer::setRun(std::shared_ptr<OpenRun> run)
{
    std::erase_if(m_waiting, [](const Question& question) { return question.pace != Pace::Lasting; });
    m_owed.clear();
    m_roundIndex = std::make_shared<RoundIndex>();
    if (m_running && m_running->pace != Pace::Lasting) {
        *m_running->cancelled = true;
    }
    // Closing a recording may take a while, so the GUI thread must not be the last to hold it.
    auto desk = run ? std::make_shared<Desk>(std::move(run), m_grace, m_longestRerun) : nullptr;
    m_thread.post([old = std::exchange(m_desk, std::move(desk))] {});
}

void Explainer::enqueue(Question question)
{
    if (!m_desk) {
        return;
    }
    if (question.pace == Pace::Hasty) {
        postponePatient();
    } else if (question.pace == Pace::Lasting) {
        question.desk = m_desk;
    }
    std::erase_if(m_owed, [&](const Question& owed) { return owed.topic == question.topic; });
    if (const auto earlier = std::ranges::find(m_waiting, question.topic, &Question::topic);
        earlier != m_waiting.end()) {
        *earlier = std::move(question);
    } else {
        m_waiting.push_back(std::move(question));
    }
    startNext();
}

void Explainer::postponePatient()
{
    const auto isPatient = [](const Question& question) { return question.pace == Pace::Patient; };
    if (m_running && isPatient(*m_running) && !m_running->cancelled->exchange(true)) {
        m_owed.emplace_back(*m_running).cancelled = std::make_shared<std::atomic<bool>>(false);
    }
    std::ranges::copy_if(m_waiting, std::back_inserter(m_owed), isPatient);
    std::erase_if(m_waiting, isPatient);
    if (!m_owed.empty() && !m_lookAtOwed.isActive()) {
        m_lookAtOwed.start();
    }
}

void Explainer::cancel(Topic topic)
{
    std::erase_if(m_waiting, [&](const Question& question) { return question.topic == topic; });
    std::erase_if(m_owed, [&](const Question& question) { return question.topic == topic; });
    if (m_running && m_running->topic == topic) {
        *m_running->cancelled = true;
    }
}

void Explainer::startNext()
{
    if (m_running || m_waiting.empty()) {
        return;
    }
    m_running = std::move(m_waiting.front());
    m_waiting.pop_front();
    start(*m_running);
}

void Explainer::start(Question& asked)
{
    m_thread.post([this, desk = asked.desk ? std::exchange(asked.desk, nullptr) : m_desk,
                   question = Question{
                       .topic = asked.topic, .pace = asked.pace, .work = asked.work, .cancelled = asked.cancelled}] {
        QElapsedTimer sinceReport;
        sinceReport.start();
        const auto report = [&](double fraction) {
            constexpr qint64 reportIntervalMs = 100;
            if (sinceReport.hasExpired(reportIntervalMs)) {
                sinceReport.start();
                QMetaObject::invokeMethod(
                    this, [this, topic = question.topic, fraction] { emit progressed(topic, fraction); },
                    Qt::QueuedConnection);
            }
            return !*question.cancelled;
        };
        std::optional<Millis> reconstructed;
        const Result<> read = desk->answer(question, report, reconstructed);
        QMetaObject::invokeMethod(
            this, [this, read, reconstructed] { finish(read, reconstructed); }, Qt::QueuedConnection);
    });
}

void Explainer::finish(const Result<>& read, std::optional<Millis> reconstructed)
{
    Question answered = *std::exchange(m_running, std::nullopt);
    if (answered.asker && !*answered.cancelled) {
        if (reconstructed && std::ranges::count(m_waiting, answered.topic, &Question::topic) == 0) {
            answered.pace = Pace::Patient;
            answered.needs = *reconstructed;
            m_owed.push_back(answered);
            m_lookAtOwed.start();
        }
        answered.deliver(read);
    }
    startNext();
    if (isIdle()) {
        emit idle();
    }
}

void Explainer::repeatThoseInReach()
{
    for (Question& question : std::exchange(m_owed, {})) {
        if (m_desk->isInReach(question.needs)) {
            m_waiting.push_back(std::move(question));
        } else {
            m_owed.push_back(std::move(question));
        }
    }
    if (m_owed.empty()) {
        m_lookAtOwed.stop();
    }
    startNext();
    if (isIdle()) {
        emit idle();
    }
}

} // namespace yarnscope
