#pragma once

#include "app/arguments.h"
#include "core/model/rule_set.h"

namespace yarnscope {

/// --hadoop and --order, for the commands that run the engine.
class RuleOptions {
    Q_DECLARE_TR_FUNCTIONS(RuleOptions)

public:
    void addVersionTo(Arguments& arguments);
    void addOrderTo(Arguments& arguments);

    /// Changes what the options name. A status means that a usage error has been printed.
    [[nodiscard]] std::optional<ExitStatus> apply(RuleSet& rules, const Arguments& arguments) const;

private:
    std::optional<std::string> m_version;
    std::optional<std::string> m_order;
};

} // namespace yarnscope
