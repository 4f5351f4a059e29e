#pragma once

#include "core/observation/outlet.h"

#include <array>

namespace yarnscope::observation {

/// The settings in force, from sources of different strength.
class SettingsBook {
public:
    explicit SettingsBook(Outlet& outlet) : m_outlet(outlet) {}

    /// For use before the first release: the earliest value of each key counts from the start.
    void foresee(Millis time, const fact::Settings& told);
    void apply(const fact::Settings& told);

    [[nodiscard]] bool isStale() const { return m_stale || m_sentTypes != m_outlet.types().count(); }
    /// Sends a configuration if that has changed, and says whether it did.
    bool publish();

    /// As last published.
    [[nodiscard]] const Properties& properties() const { return *m_sent; }
    [[nodiscard]] std::string_view valueOf(std::string_view key) const;
    [[nodiscard]] bool hasQueues() const;
    /// After how long Hadoop has forgotten a warning (P35).
    [[nodiscard]] Millis lifeOfWarning() const;

private:
    [[nodiscard]] Properties merged();

    Outlet& m_outlet;
    /// By strength.
    std::array<Properties, 4> m_layers;
    std::array<std::map<std::string, Millis>, 4> m_foreseen;
    bool m_stale = true;
    std::shared_ptr<const Properties> m_sent = std::make_shared<const Properties>();
    std::size_t m_sentTypes = 0;
};

} // namespace yarnscope::observation
