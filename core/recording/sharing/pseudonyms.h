#pragma once

#include "core/model/properties.h"

#include <array>
#include <cstdint>
#include <optional>
#include <set>

namespace yarnscope {

/// Gives each name a number of its kind, such as user-3, and the same every time. Nothing leads back to the name.
class Pseudonyms {
public:
    enum class Kind : std::uint8_t { User, Host, Rack, Queue, Application, Partition, File, Other };

    /// An empty name and the stand-in for an unknown one stay.
    std::string of(Kind kind, const std::string& name);
    /// Part by part; the root keeps its name.
    std::string ofQueuePath(const std::string& path);
    /// The port stays.
    std::string ofNode(const std::string& name);

    /// Replaces the names so far, in any case, and whatever else looks like an address or a path.
    std::string inText(const std::string& text);
    /// Keeps the scheduler's settings, under the new names. Any other could hold a name, and is dropped.
    Properties inSettings(const Properties& properties);

private:
    std::string inWord(const std::string& word);
    std::optional<std::string> inCapacityKey(std::string_view rest, const std::set<std::string>& queues);
    std::optional<std::string> inValue(std::string_view key, const std::string& value);
    std::string inList(Kind kind, const std::string& list);

    std::array<std::map<std::string, std::string>, 8> m_ofKind;
    /// In lower case, of all kinds; hosts also without their domains.
    std::map<std::string, std::string, std::less<>> m_inText;
    std::set<std::size_t, std::greater<>> m_lengths;
};

} // namespace yarnscope
