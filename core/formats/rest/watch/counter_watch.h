#pragma once

#include "core/formats/rest/watch/queue_watch.h"

namespace yarnscope::reply {

/// Turns counters into increments. JMX counts everything but is up to ten seconds late; the lists are prompt but miss
/// things. So each count follows whichever of the two is ahead.
class CounterWatch {
public:
    CounterWatch(FactOutput& output, const QueueWatch& queues) : m_output(output), m_queues(queues) {}

    void read(const Reply& reply);
    /// What the lists show.
    void addAllocated(const std::string& queue);
    void addKilled(const std::string& queue, std::int64_t containers);
    void finishPoll();

    void managerChanged();
    void markGap();
    void countFromStart() { m_fromZero = true; }

private:
    /// By how much each source is behind what has been told, and what is still to tell.
    class Race {
    public:
        void addListed(std::int64_t count) { advance(m_listsBehind, m_beansBehind, count); }
        void addCounted(std::int64_t count) { advance(m_beansBehind, m_listsBehind, count); }
        void restart() { m_listsBehind = m_beansBehind = 0; }
        [[nodiscard]] std::int64_t take();

    private:
        void advance(std::int64_t& own, std::int64_t& other, std::int64_t count);

        std::int64_t m_listsBehind = 0;
        std::int64_t m_beansBehind = 0;
        std::int64_t m_untold = 0;
    };
    struct Leaf {
        std::optional<QueueCounts> last;
        Race allocated;
        Race killed;
        fact::Counted locality;
        bool afterGap = false;
    };

    void readBean(const QueueBean& bean);

    FactOutput& m_output;
    const QueueWatch& m_queues;
    std::map<std::string, Leaf> m_leaves;
    /// The latest reply that counted something.
    Reading m_source;
    std::optional<std::int64_t> m_warnings;
    std::int64_t m_untoldWarnings = 0;
    /// Whether a bean that appears has counted from zero while we watched.
    bool m_fromZero = false;
    bool m_afterGap = false;
    int m_readings = 0;
    bool m_saidCounting = false;
    std::optional<Millis> m_managerChanged;
};

} // namespace yarnscope::reply
