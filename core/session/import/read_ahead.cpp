#include "core/session/import/read_ahead.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace yarnscope {
namespace {

class ReadAhead final : public FactStream {
public:
    explicit ReadAhead(std::unique_ptr<FactStream> stream) : m_stream(std::move(stream)) {}
    ReadAhead(const ReadAhead&) = delete;
    ReadAhead& operator=(const ReadAhead&) = delete;

    ~ReadAhead() override
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_stopping = true;
        }
        m_changed.notify_all();
        m_thread.join();
    }

    Result<bool> read(std::vector<Fact>& facts) override
    {
        std::unique_lock lock(m_mutex);
        if (!m_changed.wait_for(lock, std::chrono::milliseconds(100), [this] { return !m_ready.empty(); })) {
            return true;
        }
        Batch batch = std::move(m_ready.front());
        m_ready.pop_front();
        if (facts.empty()) {
            facts.swap(batch.facts);
            m_spare = std::move(batch.facts);
        } else {
            std::ranges::move(batch.facts, std::back_inserter(facts));
        }
        m_fractionRead = batch.fractionRead;
        m_changed.notify_all();
        return batch.more;
    }

    [[nodiscard]] double fractionRead() const override { return m_fractionRead; }

    /// Once all is read, the thread no longer touches the stream.
    void report(ImportReport& report) const override { m_stream->report(report); }

private:
    struct Batch {
        std::vector<Fact> facts;
        Result<bool> more;
        double fractionRead = 0;
    };

    void work()
    {
        constexpr std::size_t mostBatches = 8;
        std::unique_lock lock(m_mutex);
        for (bool more = true; more && !m_stopping;) {
            Batch batch{.facts = std::exchange(m_spare, {})};
            lock.unlock();
            batch.more = m_stream->read(batch.facts);
            batch.fractionRead = m_stream->fractionRead();
            more = batch.more.value_or(false);
            lock.lock();
            m_ready.push_back(std::move(batch));
            m_changed.notify_all();
            m_changed.wait(lock, [this] { return m_stopping || m_ready.size() < mostBatches; });
        }
    }

    std::unique_ptr<FactStream> m_stream;
    double m_fractionRead = 0;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Batch> m_ready;
    /// An empty vector whose memory is used again.
    std::vector<Fact> m_spare;
    bool m_stopping = false;
    std::thread m_thread{&ReadAhead::work, this};
};

} // namespace

std::unique_ptr<FactStream> readingAhead(std::unique_ptr<FactStream> stream)
{
    return std::make_unique<ReadAhead>(std::move(stream));
}

} // namespace yarnscope
