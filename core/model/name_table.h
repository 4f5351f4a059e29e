#pragma once

#include "core/model/ids.h"

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace yarnscope {

/// Numbers names from 0, in the order in which they first appear.
template <class Id>
class NameTable {
public:
    Id intern(std::string_view name)
    {
        if (const auto known = find(name)) {
            return *known;
        }
        const auto id = static_cast<Id>(m_names.size());
        m_ids.emplace(m_names.emplace_back(name), id);
        return id;
    }

    [[nodiscard]] std::optional<Id> find(std::string_view name) const
    {
        const auto found = m_ids.find(name);
        return found == m_ids.end() ? std::nullopt : std::optional(found->second);
    }

    [[nodiscard]] const std::string& name(Id id) const { return m_names[indexOf(id)]; }
    [[nodiscard]] std::size_t size() const { return m_names.size(); }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::vector<std::string> m_names;
    std::unordered_map<std::string, Id, Hash, std::equal_to<>> m_ids;
};

/// The hosts and racks that commands name. Whoever writes the commands numbers them, so that a request can name a
/// host that has not registered.
struct Places {
    NameTable<NodeId> nodes;
    NameTable<RackId> racks;
};

} // namespace yarnscope
