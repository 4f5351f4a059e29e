#pragma once

#include "core/model/properties.h"

#include <optional>
#include <set>

namespace yarnscope {

inline constexpr std::string_view capacityPrefix = "yarn.scheduler.capacity.";
inline constexpr std::string_view preemptionPrefix = "yarn.resourcemanager.monitor.capacity.preemption.";

/// "yarn.scheduler.capacity." and the parts, joined by dots.
std::string capacityKey(std::string_view first, std::string_view second = {});

/// A decimal number as Java's parseFloat and parseDouble accept it.
template <class Real>
std::optional<Real> parseReal(std::string_view text);

/// Reads typed values as Hadoop does. It keeps the first fault and goes on with defaults, so that readers stay linear;
/// and it remembers which keys were asked for, so that the others can be reported.
class PropertyReader {
public:
    /// `overrides` win over `properties`. Both must outlive the reader.
    explicit PropertyReader(const Properties& properties, const Properties* overrides = nullptr)
        : m_properties(&properties), m_overrides(overrides)
    {
    }

    std::optional<std::string> text(const std::string& key);
    bool boolean(const std::string& key, bool fallback);
    int integer(const std::string& key, int fallback);
    std::int64_t longInteger(const std::string& key, std::int64_t fallback);
    float real(const std::string& key, float fallback);
    double longReal(const std::string& key, double fallback);

    /// What follows `prefix` in each key that starts with it, sorted.
    [[nodiscard]] std::vector<std::string> suffixesOf(const std::string& prefix) const;

    /// Records a fault whose %1 is the key; the other arguments follow it.
    void refuse(const std::string& key, Phrase cause);
    /// Notes that the setting changes what Hadoop does, but not what the engine does.
    void markNotModelled(const std::string& key) { m_read.erase(key); }

    [[nodiscard]] const std::optional<Error>& fault() const { return m_fault; }
    [[nodiscard]] bool wasRead(const std::string& key) const { return m_read.contains(key); }

private:
    [[nodiscard]] const Property* find(const std::string& key) const;
    template <class Number>
    Number number(const std::string& key, Number fallback);

    const Properties* m_properties;
    const Properties* m_overrides;
    std::set<std::string> m_read;
    std::optional<Error> m_fault;
};

} // namespace yarnscope
