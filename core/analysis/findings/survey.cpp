#include "core/analysis/findings/survey.h"

#include "core/analysis/rewind.h"
#include "core/analysis/waits/wait_finder.h"

namespace yarnscope {

const Wait* Survey::waitOf(const ApplicationId& application) const
{
    const auto found = std::ranges::lower_bound(waits, application, {}, &Wait::application);
    return found != waits.end() && found->application == application ? &*found : nullptr;
}

Survey takeSurvey(Rewind& rewind, Millis at)
{
    const ClusterState& state = rewind.reader().stateAt(at);
    Survey survey{.at = at, .types = state.types};
    // Making an engine can mean running a long simulation again, so it is spared where nobody waits.
    if (std::ranges::any_of(state.applications, [](const auto& entry) { return mayWait(entry.second); })) {
        if (const Result<Vantage> vantage = rewind.at(at)) {
            survey.types = vantage->types();
            survey.waits = findWaits(*vantage);
            survey.reconstructed = vantage->provenance() != Provenance::Simulated;
        } else {
            survey.engineOff = vantage.error();
        }
    }
    survey.findings = findFindings(rewind.reader(), at, survey.waits);
    return survey;
}

} // namespace yarnscope
