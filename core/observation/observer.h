#pragma once

#include "core/model/event.h"
#include "core/model/fact.h"
#include "core/model/import_report.h"

#include <memory>

namespace yarnscope {

/// Turns what Hadoop told us into events. Facts wait here until their time is released, and meanwhile fill in each
/// other's holes, so the order in which sources are heard does not matter. Its memory follows what is live and what
/// waits.
class Observer {
public:
    explicit Observer(EventSink& events);
    ~Observer();

    /// Before the first fact: gives this size to nodes of unknown size, and adds nodes up to this count.
    void assumeNodes(std::int64_t count, const fact::Amounts& capacity);

    /// A fact from before what was released counts at the earliest time still open.
    void add(Fact fact);

    /// Says that every source has told all up to `time`, and sends the events up to then. For a live cluster, that is
    /// the start of a poll, once its replies and the log's tail have been added.
    void advanceTo(Millis time);

    /// The same for reading the past, but it holds the last minutes back: what comes later tells of containers that
    /// were already running, and of what applications were waiting for.
    void readUpTo(Millis time);

    /// Sends all that waits. Nothing may follow.
    void finish();

    /// The time up to which events have been sent; nothing before the first.
    [[nodiscard]] std::optional<Millis> now() const;

    /// Adds what it found, assumed and misses.
    void report(ImportReport& report) const;

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace yarnscope
