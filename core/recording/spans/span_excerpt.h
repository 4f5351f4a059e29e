#pragma once

#include "core/recording/spans/span_list.h"

namespace yarnscope {

/// Those spans of a list that show in a range, packed into the fewest lanes of their groups.
class SpanExcerpt {
public:
    SpanExcerpt(const SpanList& all, TimeRange range, Grouping grouping);

    /// It is sorted by the grouping.
    [[nodiscard]] const SpanList& list() const { return m_list; }
    [[nodiscard]] std::span<const SpanRecord> of(std::size_t group) const { return m_list.ofGroup(m_grouping, group); }
    [[nodiscard]] std::uint32_t lanesOf(std::size_t group) const;

private:
    Grouping m_grouping;
    SpanList m_list;
};

} // namespace yarnscope
