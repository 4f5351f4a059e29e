#include "core/recording/recorder.h"

#include "core/recording/file/pending_file.h"
#include "core/recording/file/schema.h"
#include "core/recording/file/writer.h"
#include "core/recording/storage/storage_failure.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>

namespace yarnscope {

/// The writer's thread, and the queue before it.
class Recorder::Worker {
public:
    Worker(const std::string& path, const Options& options)
        : m_path(path), m_onCommit(options.onCommit), m_writer(path, options), m_thread([this] { work(); })
    {
    }

    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_stopping = true;
        }
        m_changed.notify_all();
        m_thread.join();
    }

    void add(Millis at, const Event& event)
    {
        m_filling.emplace_back(at, event);
        if (m_filling.size() == batchEvents) {
            send({});
        }
    }

    /// Waits only for room in the queue. It fails if an earlier batch has.
    Result<> send(std::function<void(Writer&)> then)
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_queue.size() < queuedBatches; });
        m_queue.push_back({.events = std::exchange(m_filling, {}), .then = std::move(then)});
        if (!m_spare.empty()) {
            m_filling = std::move(m_spare.back());
            m_spare.pop_back();
        }
        m_changed.notify_all();
        return m_health;
    }

    Result<> sendAndWait(std::function<void(Writer&)> then)
    {
        std::ignore = send(std::move(then));
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [this] { return m_queue.empty(); });
        return m_health;
    }

    /// On the writer's thread.
    void commit()
    {
        m_writer.commit();
        m_lastCommit = std::chrono::steady_clock::now();
        if (m_onCommit) {
            m_onCommit();
        }
    }

    /// On the writer's thread. Commits cost time, so few are made while more work waits.
    void commitUnlessBusy()
    {
        std::unique_lock lock(m_mutex);
        const bool busy = m_queue.size() > 1;
        lock.unlock();
        if (!busy || std::chrono::steady_clock::now() - m_lastCommit >= busyCommitInterval) {
            commit();
        }
    }

    [[nodiscard]] const std::string& workingPath() const { return m_writer.workingPath(); }

private:
    using Events = std::vector<TimedEvent>;

    struct Batch {
        Events events;
        std::function<void(Writer&)> then;
    };

    /// The queue is long enough to take what a fast source sends while a segment is sealed.
    static constexpr std::size_t batchEvents = 2048;
    static constexpr std::size_t queuedBatches = 32;
    static constexpr Millis busyCommitInterval{40};
    static constexpr Millis unaskedCommitInterval{250};

    /// A batch stays in the queue until it is written. After a failure, batches are only thrown away.
    void work()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [this] { return m_stopping || !m_queue.empty(); });
            if (m_stopping) {
                return;
            }
            Batch& batch = m_queue.front();
            if (m_health) {
                lock.unlock();
                Result<> written = guarded(m_path, [&] { write(batch); });
                lock.lock();
                m_health = std::move(written);
            }
            batch.events.clear();
            m_spare.push_back(std::move(batch.events));
            m_queue.pop_front();
            m_changed.notify_all();
        }
    }

    void write(const Batch& batch)
    {
        m_writer.accept(batch.events);
        if (batch.then) {
            batch.then(m_writer);
        } else if (std::chrono::steady_clock::now() - m_lastCommit >= unaskedCommitInterval) {
            commit();
        }
    }

    std::string m_path;
    std::function<void()> m_onCommit;
    Writer m_writer;
    std::chrono::steady_clock::time_point m_lastCommit;
    Events m_filling;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Batch> m_queue;
    std::vector<Events> m_spare;
    Result<> m_health;
    bool m_stopping = false;
    std::thread m_thread;
};

Result<std::unique_ptr<Recorder>> Recorder::create(const std::string& path, const Options& options)
{
    return checkIsUnused(path, options.inputs).and_then([&] {
        return guarded(path, [&] {
            requireNoOtherFileAt(path);
            return std::unique_ptr<Recorder>(new Recorder(std::make_unique<Worker>(path, options)));
        });
    });
}

Recorder::Recorder(std::unique_ptr<Worker> worker) : m_worker(std::move(worker)) {}

Recorder::~Recorder() = default;

void Recorder::accept(Millis at, const Event& event)
{
    // It is frequent, and nothing of it is recorded.
    if (!std::holds_alternative<event::Headroom>(event)) {
        m_worker->add(at, event);
    }
}

void Recorder::noteIntervention(Millis at, std::string change)
{
    // A failure stays, and the next flush tells of it.
    std::ignore = m_worker->send([at, change = std::move(change)](Writer& writer) {
        writer.advanceTo(at);
        writer.noteIntervention(change);
    });
}

void Recorder::setReport(ImportReport report)
{
    std::ignore = m_worker->send([report = std::move(report)](Writer& writer) { writer.setReport(report); });
}

Result<> Recorder::flush(Millis now)
{
    return m_worker->send([worker = m_worker.get(), now](Writer& writer) {
        writer.advanceTo(now);
        worker->commitUnlessBusy();
    });
}

Result<> Recorder::sync(Millis now)
{
    return m_worker->sendAndWait([&](Writer& writer) {
        writer.advanceTo(now);
        m_worker->commit();
    });
}

Result<> Recorder::saveCopy(Millis now, const std::string& path)
{
    // A copy that fails leaves the recording itself in good health.
    Result<> copied;
    const auto copy = [&](Writer& writer) { copied = guarded(path, [&] { writer.saveCopy(path); }); };
    return sync(now).and_then([&] { return m_worker->sendAndWait(copy); }).and_then([&] { return copied; });
}

Result<> Recorder::finish(Millis end)
{
    return m_worker->sendAndWait([end](Writer& writer) {
        writer.advanceTo(end);
        writer.finish();
    });
}

const std::string& Recorder::workingPath() const
{
    return m_worker->workingPath();
}

} // namespace yarnscope
