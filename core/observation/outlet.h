#pragma once

#include "core/model/event.h"
#include "core/model/fact.h"
#include "core/model/name_table.h"

/// The parts of the Observer. Each learns from a fact when it is added, and applies it when its time is released.
namespace yarnscope::observation {

/// Sends events at the time being released, and numbers the files and resource types that facts name.
class Outlet {
public:
    explicit Outlet(EventSink& events) : m_events(events) {}

    void send(const Event& event) { m_events.accept(m_now, event); }
    [[nodiscard]] EventSink& events() const { return m_events; }
    [[nodiscard]] Millis now() const { return m_now; }
    /// The first time that was set.
    [[nodiscard]] Millis start() const { return m_start.value_or(m_now); }

    void setNow(Millis now)
    {
        m_now = now;
        m_start = m_start.value_or(now);
    }

    Citation cite(const Fact& fact, Milestone milestone);

    Resource resourceOf(const fact::Amounts& amounts);
    std::optional<Resource> resourceOf(const std::optional<fact::Amounts>& amounts);
    /// Its position, unless there is no room for another.
    std::optional<std::size_t> typeOf(const std::string& name);
    [[nodiscard]] const ResourceTypes& types() const { return m_types; }
    [[nodiscard]] const std::string& droppedType() const { return m_droppedType; }

private:
    EventSink& m_events;
    Millis m_now{};
    std::optional<Millis> m_start;
    NameTable<std::uint32_t> m_files;
    /// Nearly every fact is from the same file as the one before.
    std::shared_ptr<const std::string> m_lastFile;
    std::optional<std::uint32_t> m_lastFileNumber;
    ResourceTypes m_types;
    std::string m_droppedType;
};

/// Takes what a fact tells, unless that is nothing, or a weaker witness would overrule a stronger.
template <class Value>
bool takeDetail(std::optional<Value>& known, const std::optional<Value>& told, bool overrules)
{
    const bool changes = told && (!known || (overrules && known != told));
    if (changes) {
        known = told;
    }
    return changes;
}

inline bool takeDetail(std::string& known, const std::string& told, bool overrules)
{
    const bool changes = !told.empty() && (known.empty() || (overrules && known != told));
    if (changes) {
        known = told;
    }
    return changes;
}

} // namespace yarnscope::observation
