#pragma once

#include "core/model/event.h"

#include <set>

namespace yarnscope::simulated {

/// What went otherwise than a scenario meant. Of refusals it keeps the first for each reason, since there may be
/// millions.
class RunNotices {
public:
    void add(Notice notice) { m_notices.push_back(std::move(notice)); }
    void addRejection(const event::Rejected& rejected);
    void addAskRejection(const event::AskRejected& rejected, const std::string& name);

    [[nodiscard]] const std::vector<Notice>& all() const { return m_notices; }

private:
    std::vector<Notice> m_notices;
    std::set<Refusal> m_rejections;
    std::set<Refusal> m_askRejections;
};

} // namespace yarnscope::simulated
