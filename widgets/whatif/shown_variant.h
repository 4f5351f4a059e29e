#pragma once

#include "core/session/whatif/what_if_runner.h"

namespace yarnscope {

/// What the views of a what-if show: one variant against the baseline.
struct ShownVariant {
    whatif::ComparisonPtr comparison;
    std::size_t index = 0;
    /// By path: those of the main window.
    std::map<std::string, QueueColour> colours;

    [[nodiscard]] const whatif::Variant& variant() const { return comparison->variants[index]; }

    [[nodiscard]] whatif::Contrast contrast(const whatif::Subject& subject, whatif::Figure figure) const
    {
        return comparison->contrast(variant(), subject, figure);
    }

    [[nodiscard]] QueueColour colourOf(const std::string& path) const
    {
        const auto found = colours.find(path);
        return found == colours.end() ? QueueColour{} : found->second;
    }
};

} // namespace yarnscope
