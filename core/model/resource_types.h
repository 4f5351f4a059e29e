#pragma once

#include "core/model/properties.h"

#include <optional>
#include <string>
#include <vector>

namespace yarnscope {

/// What each position of a Resource stands for.
struct ResourceTypes {
    std::vector<std::string> names{"memory", "vcores"};

    /// Memory, vcores and what `yarn.resource-types` lists (C18).
    static Result<ResourceTypes> from(const Properties& properties);

    /// Knows Hadoop's "memory-mb" for memory too.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;
    [[nodiscard]] std::size_t count() const { return names.size(); }

    friend bool operator==(const ResourceTypes&, const ResourceTypes&) = default;
};

} // namespace yarnscope
