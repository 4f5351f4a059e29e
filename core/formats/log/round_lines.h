#pragma once

#include "core/formats/log/log_context.h"

namespace yarnscope::logtext {

/// Gathers the preemption policy's DEBUG lines into rounds. Each function takes a whole message.
class RoundLines {
public:
    explicit RoundLines(LogContext& context) : m_log(context) {}

    /// "NAME: …", after an epoch time in old versions.
    Verdict row(std::string_view message);
    /// "Queue=… partition=… resource-to-obtain=…"
    Verdict toObtain(std::string_view message);
    Verdict queueState(std::string_view message);
    Verdict selected(std::string_view message);
    /// "Total time used"
    Verdict ended(std::string_view message);

    /// Closes a round whose end the log does not show, once the log has moved on.
    void closeIfStale();
    void close();

private:
    fact::Round& current();
    void namePartitions(std::vector<fact::RoundQueue>& rows) const;

    LogContext& m_log;
    std::optional<Fact> m_open;
    std::optional<Millis> m_lastTime;
    bool m_endsAreLogged = false;
    /// In a search's output: the last row's line, and how far apart rows of one round stand.
    std::optional<std::int64_t> m_lastSearchedLine;
    std::optional<std::int64_t> m_stride;
    /// The queue and partition that the next row is about.
    std::pair<std::string, std::string> m_announced;
};

} // namespace yarnscope::logtext
