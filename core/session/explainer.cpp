#include "core/session/explainer.h"

#include "core/session/open_run.h"
#include "core/session/rewound_recording.h"

#include <QElapsedTimer>

#include <utility>

namespace yarnscope {

/// The worker thread's own connection to a run's recording, opened at the first question.
class Explainer::Desk {
public:
    explicit Desk(std::shared_ptr<OpenRun> run) : m_run(std::move(run)), m_path(m_run->frames->reader().path()) {}

    Result<> answer(const std::function<void(Rewind&)>& work, const Rewind::Progress& progress)
    {
        return guarded(m_path, [&] {
            if (!m_recording) {
                m_recording.emplace(m_path, m_run->simulation ? m_run->simulation->checkpoints() : nullptr);
            }
            m_recording->reader.refresh();
            m_recording->rewind.setProgress(progress);
            work(m_recording->rewind);
        });
    }

private:
    std::shared_ptr<OpenRun> m_run;
    std::string m_path;
    std::optional<RewoundRecording> m_recording;
};

Explainer::Explainer() = default;

Explainer::~Explainer()
{
    setRun(nullptr);
}

void Explainer::setRun(std::shared_ptr<OpenRun> run)
{
    m_waiting.clear();
    if (m_running) {
        *m_running->cancelled = true;
    }
    // Closing a recording may take a while, so the GUI thread must not be the last to hold it.
    m_thread.post([old = std::exchange(m_desk, run ? std::make_shared<Desk>(std::move(run)) : nullptr)] {});
}

void Explainer::enqueue(Question question)
{
    if (!m_desk) {
        return;
    }
    if (const auto earlier = std::ranges::find(m_waiting, question.topic, &Question::topic);
        earlier != m_waiting.end()) {
        *earlier = std::move(question);
    } else {
        m_waiting.push_back(std::move(question));
    }
    startNext();
}

void Explainer::cancel(Topic topic)
{
    std::erase_if(m_waiting, [&](const Question& question) { return question.topic == topic; });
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
    m_thread.post(
        [this, desk = m_desk, topic = m_running->topic, work = m_running->work, cancelled = m_running->cancelled] {
            QElapsedTimer sinceReport;
            sinceReport.start();
            const Result<> read = desk->answer(work, [&](double fraction) {
                constexpr qint64 reportIntervalMs = 100;
                if (sinceReport.hasExpired(reportIntervalMs)) {
                    sinceReport.start();
                    QMetaObject::invokeMethod(
                        this, [this, topic, fraction] { emit progressed(topic, fraction); }, Qt::QueuedConnection);
                }
                return !*cancelled;
            });
            QMetaObject::invokeMethod(this, [this, read] { finish(read); }, Qt::QueuedConnection);
        });
}

void Explainer::finish(const Result<>& read)
{
    const Question answered = *std::exchange(m_running, std::nullopt);
    if (answered.asker && !*answered.cancelled) {
        answered.deliver(read);
    }
    startNext();
    if (isIdle()) {
        emit idle();
    }
}

} // namespace yarnscope
