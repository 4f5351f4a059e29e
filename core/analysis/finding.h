#pragma once

#include "core/model/properties.h"

#include <cstdint>

namespace yarnscope {

enum class Severity : std::uint8_t {
    /// Hadoop would refuse the configuration.
    Refused,
    /// It probably does not do what its author meant.
    Warning,
    Note,
};

struct Finding {
    Severity severity = Severity::Note;
    /// Names the kind for programs, and never changes.
    std::string_view code;
    /// The property that it is about, if there is one.
    std::string key;
    Notice notice;
};

/// A finding about one property. The key becomes the first argument of `text`, before those that it has.
inline Finding findingAbout(const Properties& properties, const std::string& key, Severity severity,
                            std::string_view code, Phrase text)
{
    const auto property = properties.find(key);
    text.arguments.insert(text.arguments.begin(), key);
    return {severity, code, key, {property != properties.end() ? property->second.origin : Origin{}, std::move(text)}};
}

} // namespace yarnscope
