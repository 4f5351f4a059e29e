#pragma once

#include "core/model/result.h"
#include "core/model/time.h"
#include "core/session/worker_thread.h"

#include <QPointer>
#include <QTimer>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>

namespace yarnscope {

class Rewind;
class RoundIndex;
struct OpenRun;

/// Answers questions about the open recording, one at a time, on a thread of its own. Call it from the GUI thread.
class Explainer : public QObject {
    Q_OBJECT

public:
    /// Who asks, and which of their questions it is.
    struct Topic {
        QObject* asker = nullptr;
        int number = 0;

        friend bool operator==(const Topic&, const Topic&) = default;
    };

    /// A patient question is exact too, but is stopped for one in haste, and asked again afterwards. A
    /// lasting one is exact and is worked out even if its run is closed or the program ends, as a save must be.
    enum class Pace : std::uint8_t { Exact, Hasty, Patient, Lasting };

    /// For the `grace` after a recording is opened, even a hasty question waits for the checkpoints. A short run is
    /// through by then, so its answers are exact from the first. After that it waits for a rerun of at most so
    /// many containers; the default takes about a second.
    explicit Explainer(Millis grace = Millis(500), std::int64_t longestRerun = 50'000);
    ~Explainer() override;

    /// Cancels all questions but the lasting ones.
    void setRun(std::shared_ptr<OpenRun> run);

    /// Runs `job(Rewind&)`, which returns a Result and must capture only values, with the reader up to date. Then
    /// calls `then` with that Result on the GUI thread, unless the asker is gone or the topic was cancelled.
    ///
    /// It replaces a question of the same topic that has not started. One that has is still answered, so that asking
    /// at every frame gives answers.
    ///
    /// A question in haste about a moment of a simulation that is far from any checkpoint is answered twice: at once
    /// from a reconstruction, and later exactly, as a patient one.
    template <class Job, class Then>
    void ask(Topic topic, Job job, Then then, Pace pace = Pace::Exact)
    {
        using Answer = std::invoke_result_t<Job, Rewind&>;
        auto answer = std::make_shared<std::optional<Answer>>();
        enqueue({.topic = topic,
                 .asker = topic.asker,
                 .pace = pace,
                 .work = [job = std::move(job), answer](Rewind& rewind) { answer->emplace(job(rewind)); },
                 .deliver =
                     [then = std::move(then), answer](const Result<>& read) {
                         then(read ? std::move(**answer) : Answer(failure(read.error())));
                     }});
    }

    /// Drops the topic's question, and stops it at its next report of progress if it has started.
    void cancel(Topic topic);

    /// Of the open recording, for jobs to capture: it is used on the explainer's thread alone. Never null.
    [[nodiscard]] std::shared_ptr<RoundIndex> roundIndex() const { return m_roundIndex; }

    [[nodiscard]] bool isIdle() const { return !m_running && m_waiting.empty() && m_owed.empty(); }

signals:
    /// Of a question that is taking a while, from 0 to 1.
    void progressed(const yarnscope::Explainer::Topic& topic, double fraction);
    void idle();

private:
    class Desk;
    struct Question {
        Topic topic;
        QPointer<QObject> asker;
        Pace pace = Pace::Exact;
        /// Once it has been answered in haste, the latest moment that it needs.
        Millis needs = Millis::min();
        std::function<void(Rewind&)> work;
        std::function<void(const Result<>&)> deliver;
        std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
        /// Of a lasting question, until it starts.
        std::shared_ptr<Desk> desk;
    };

    void enqueue(Question question);
    void postponePatient();
    void startNext();
    void start(Question& asked);
    void finish(const Result<>& read, std::optional<Millis> reconstructed);
    void repeatThoseInReach();

    Millis m_grace;
    std::int64_t m_longestRerun;
    std::shared_ptr<Desk> m_desk;
    std::shared_ptr<RoundIndex> m_roundIndex;
    std::deque<Question> m_waiting;
    std::optional<Question> m_running;
    /// Patient questions that were stopped, or wait for the checkpoints.
    std::vector<Question> m_owed;
    QTimer m_lookAtOwed;
    WorkerThread m_thread{QStringLiteral("explainer"), WorkerThread::Urgency::Background};
};

} // namespace yarnscope
