#include "app/rule_options.h"

#include "app/terminal.h"
#include "core/config/nearest_rules.h"
#include "core/wording/names.h"

namespace yarnscope {

void RuleOptions::addVersionTo(Arguments& arguments)
{
    arguments.option("--hadoop", "VERSION", m_version, tr("Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0."));
}

void RuleOptions::addOrderTo(Arguments& arguments)
{
    arguments.option("--order", "ORDER", m_order,
                     tr("Break ties by name (ascending, the default) or as Hadoop's hash tables do (native)."));
}

std::optional<ExitStatus> RuleOptions::apply(RuleSet& rules, const Arguments& arguments) const
{
    if (m_version) {
        const QString asked = inOneLine(*m_version);
        const std::optional<HadoopVersion> nearest = nearestHadoopVersion(*m_version);
        if (!nearest) {
            return arguments.refuse(tr("--hadoop needs a version such as 3.4.1, not \"%1\".").arg(asked));
        }
        rules.version = *nearest;
        if (auto note = noteOfNearestRules(*m_version)) {
            terminal::note(Notice{.text = std::move(*note)});
        }
    }
    if (m_order) {
        if (m_order != "ascending" && m_order != "native") {
            return arguments.refuse(tr("--order must be ascending or native, not \"%1\".").arg(inOneLine(*m_order)));
        }
        rules.tieOrder = m_order == "native" ? TieOrder::Native : TieOrder::Ascending;
    }
    return std::nullopt;
}

} // namespace yarnscope
