#include "app/input_options.h"

namespace yarnscope {

void InputOptions::addTo(Arguments& arguments, const QString& inputHelp)
{
    arguments.positionals("INPUT", m_files, inputHelp);
    arguments.option("--example", "NAME", m_example, tr("Use a bundled scenario, such as reclaim."));
    arguments.option("--nodes", "SPEC", m_nodes, tr("Use these nodes: COUNTxMEMORY,VCORES, such as 100x64GiB,16."));
    arguments.repeatedOption("--set", "KEY=VALUE", m_settings, tr("Set a Hadoop property, whatever the files say."));
    arguments.option("--seed", "N", m_seed, tr("Seed the random draws. The default is the scenario's, or 1."));
    arguments.option("--until", "TIME", m_until, tr("Stop at this simulated time, such as 90s or 2h."));
    arguments.option("--hadoop", "VERSION", m_hadoop, tr("Follow Hadoop 3.3.6, 3.4.1 (the default) or 3.5.0."));
}

InputRequest InputOptions::request() const
{
    return {.files = m_files,
            .example = m_example.value_or(""),
            .nodes = m_nodes.value_or(""),
            .settings = m_settings,
            .seed = m_seed.value_or(""),
            .until = m_until.value_or(""),
            .hadoop = m_hadoop.value_or("")};
}

} // namespace yarnscope
