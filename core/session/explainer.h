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

    enum class Pace : std::uint8_t { Exact, Hasty };

    /// For the `grace` after a recording is opened, even a hasty question waits for the checkpoints. A short run is
    /// through by then, so its answers are exact from the first.
    explicit Explainer(Millis grace = Millis(500));
    ~Explainer() override;

    /// Cancels all questions.
    void setRun(std::shared_ptr<OpenRun> run);

    /// Runs `job(Rewind&)`, which returns a Result and must capture only values, with the reader up to date. Then
    /// calls `then` with that Result on the GUI thread, unless the asker is gone or the topic was cancelled.
    ///
    /// It replaces a question of the same topic that has not started. One that has is still answered, so that asking
    /// at every frame gives answers.
    ///
    /// In a reopened simulation, a question in haste about a moment that the checkpoints have not reached is answered
    /// twice: at once from a reconstruction, and exactly when they have.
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

    [[nodiscard]] bool isIdle() const { return !m_running && m_waiting.empty() && m_owed.empty(); }

signals:
    /// Of a question that is taking a while, from 0 to 1.
    void progressed(const yarnscope::Explainer::Topic& topic, double fraction);
    void idle();

private:
    struct Question {
        Topic topic;
        QPointer<QObject> asker;
        Pace pace = Pace::Exact;
        /// Once it has been answered in haste, the latest moment that it needs.
        Millis needs{};
        std::function<void(Rewind&)> work;
        std::function<void(const Result<>&)> deliver;
        std::shared_ptr<std::atomic<bool>> cancelled = std::make_shared<std::atomic<bool>>(false);
    };
    class Desk;

    void enqueue(Question question);
    void startNext();
    void finish(const Result<>& read, std::optional<Millis> reconstructed);
    void repeatThoseInReach();

    Millis m_grace;
    std::shared_ptr<Desk> m_desk;
    std::deque<Question> m_waiting;
    std::optional<Question> m_running;
    /// Answered in haste, and to be answered exactly.
    std::vector<Question> m_owed;
    QTimer m_lookAtOwed;
    WorkerThread m_thread{QStringLiteral("explainer")};
};

} // namespace yarnscope
