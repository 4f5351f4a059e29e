#pragma once

#include "core/formats/log/log_context.h"

namespace yarnscope::logtext {

/// Works the settings out from what a start-up or a refresh prints. Each Verdict function takes a whole message.
class SettingsLines {
public:
    explicit SettingsLines(LogContext& context) : m_log(context) {}

    /// "prod, capacity=0.6, …"
    Verdict parentQueue(std::string_view message);
    /// "Initializing root.prod.etl"
    Verdict leafQueue(std::string_view message);
    Verdict queueDone(std::string_view message);
    Verdict scheduler(std::string_view message);
    Verdict preemption(std::string_view message);
    Verdict refreshFailed(std::string_view message);

    /// Takes a line without a time, if it belongs to a list of settings.
    bool continueRecord(std::string_view line);
    void endRecord() { m_block = Block::None; }

    /// The process has started anew.
    void forget();
    /// Whether lines have come since the last tell(), and when the last of them did.
    [[nodiscard]] bool hasNews() const { return m_hasNews; }
    [[nodiscard]] std::optional<Millis> newsTime() const { return m_newsTime; }
    void tell(std::optional<Millis> time);

private:
    enum class Block : std::uint8_t { None, Parent, Leaf, Preemption };

    void readQueueValue(std::string_view name, std::string_view value);
    void readPreemptionValue(std::string_view name, std::string_view value);
    void beginQueue(std::string_view name);
    void set(const std::string& key, std::string value);
    void noteNews();

    LogContext& m_log;
    Block m_block = Block::None;
    /// The parents that are being set up, root first, and the queue whose values are being read.
    std::vector<std::string> m_parents;
    std::string m_queue;
    /// The tree that is being printed, and the one before the last whole one, in case that is refused.
    Properties m_comingTree;
    Properties m_formerTree;
    Properties m_tree;
    Properties m_general;
    bool m_hasNews = false;
    std::optional<Millis> m_newsTime;
    SourceLine m_newsSource;
};

} // namespace yarnscope::logtext
