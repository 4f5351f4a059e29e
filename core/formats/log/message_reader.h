#pragma once

#include "core/formats/log/container_lines.h"
#include "core/formats/log/node_lines.h"
#include "core/formats/log/round_lines.h"
#include "core/formats/log/settings_lines.h"

namespace yarnscope::logtext {

/// Hands each message to its reader, and follows whether the ResourceManager is the active one. It goes by the
/// message, since loggers are renamed between versions and shortened by layouts.
class MessageReader {
public:
    explicit MessageReader(LogContext& context) : m_log(context) {}

    /// Call it for each record, before read(). `logger` is any text that holds the logger's name.
    void beginRecord(std::string_view logger);
    Verdict read(std::string_view message);
    /// Takes a line without a time, if it belongs to a list of settings.
    bool continueRecord(std::string_view line) { return m_settings.continueRecord(line); }
    void finish();

private:
    enum class Role : std::uint8_t { Unknown, Standby, Active };
    struct Rule;
    using RulesByLetter = std::array<std::vector<Rule>, 256>;

    static RulesByLetter makeRules();
    Verdict readNamedFirst(std::string_view message);
    Verdict readAboutApplication(std::string_view message);
    Verdict readProcess(std::string_view message);
    Verdict readRole(std::string_view message);
    void tellScheduler(std::string_view text);
    void beginWork();
    void endWork(std::optional<Millis> time);

    LogContext& m_log;
    ContainerLines m_containers{m_log};
    NodeLines m_nodes{m_log};
    RoundLines m_rounds{m_log};
    SettingsLines m_settings{m_log};

    Role m_role = Role::Unknown;
    bool m_everActive = false;
    std::optional<Millis> m_previousTime;
    std::optional<Millis> m_currentTime;
    fact::Manager m_manager;
};

} // namespace yarnscope::logtext
