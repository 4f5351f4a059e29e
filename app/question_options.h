#pragma once

#include "app/arguments.h"
#include "core/session/whatif/question.h"

namespace yarnscope {

/// The options of `compare` that say where to fork and what to change.
class QuestionOptions {
    Q_DECLARE_TR_FUNCTIONS(QuestionOptions)

public:
    void addTo(Arguments& arguments);
    [[nodiscard]] Result<whatif::Question> question() const;

private:
    std::optional<std::string> m_from;
    std::vector<std::string> m_set;
    std::vector<std::string> m_varied;
    std::vector<std::string> m_configurations;
    std::optional<std::string> m_addedNodes;
    std::optional<std::string> m_removedNodes;
    std::vector<std::string> m_applications;
    std::optional<std::string> m_seed;
    std::optional<std::string> m_seeds;
};

} // namespace yarnscope
