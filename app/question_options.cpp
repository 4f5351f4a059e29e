#include "app/question_options.h"

namespace yarnscope {

void QuestionOptions::addTo(Arguments& arguments)
{
    arguments.option("--from", "TIME", m_from, tr("Fork at this time, and not at the start."));
    arguments.repeatedOption("--set", "KEY=VALUE", m_set, tr("Change a Hadoop property. An empty value unsets it."));
    arguments.repeatedOption("--vary", "KEY=A,B,C", m_varied,
                             tr("Try each value, and with several keys each combination."));
    arguments.repeatedOption("--with", "FILE", m_configurations,
                             tr("Change to the settings of this configuration file."));
    arguments.option("--add-nodes", "SPEC", m_addedNodes,
                     tr("Add nodes: COUNTxMEMORY,VCORES, perhaps with @PARTITION."));
    arguments.option("--remove-nodes", "N|NAMES", m_removedNodes, tr("Remove the last N nodes, or those named."));
    arguments.repeatedOption("--submit", "FIELDS", m_applications,
                             tr("Add an application, such as queue=adhoc,tasks=50,memory=8GiB,duration=2m."));
    arguments.option("--seed", "N", m_seed, tr("Seed the random draws. The default is the scenario's, or 1."));
    arguments.option("--seeds", "N", m_seeds, tr("Run so many seeds and give ranges; 5 if durations are guessed."));
}

Result<whatif::Question> QuestionOptions::question() const
{
    Result<std::vector<whatif::Question::Setting>> settings = whatif::parseSettings(m_set, m_varied);
    if (!settings) {
        return failure(settings.error());
    }
    whatif::Question question{.from = m_from.value_or(""),
                              .seed = m_seed.value_or(""),
                              .seeds = m_seeds.value_or(""),
                              .configurations = m_configurations,
                              .settings = std::move(*settings),
                              .addedNodes = m_addedNodes.value_or(""),
                              .removedNodes = m_removedNodes.value_or("")};
    for (const std::string& text : m_applications) {
        Result<whatif::Question::Application> application = whatif::parseApplication(text);
        if (!application) {
            return failure(application.error());
        }
        question.applications.push_back(std::move(*application));
    }
    return question;
}

} // namespace yarnscope
