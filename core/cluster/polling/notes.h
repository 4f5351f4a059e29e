#pragma once

#include "core/model/result.h"

#include <algorithm>
#include <vector>

namespace yarnscope {

/// What the user should know of a connection. Each sentence is kept once, whatever fills it, so that weeks of
/// polling do not pile them up.
class WatchNotes {
public:
    void add(Notice notice)
    {
        const auto isSame = [&](const Notice& other) {
            return std::string_view(other.text.source) == notice.text.source;
        };
        if (std::ranges::none_of(m_all, isSame)) {
            m_all.push_back(std::move(notice));
        }
    }

    [[nodiscard]] const std::vector<Notice>& all() const { return m_all; }

private:
    std::vector<Notice> m_all;
};

} // namespace yarnscope
