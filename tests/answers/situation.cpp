#include "tests/answers/situation.h"

#include "core/analysis/waits/wait_finder.h"
#include "tests/simulation/loading.h"

namespace yarnscope::testing {

std::string withPrefixes(std::string lines)
{
    for (std::size_t place = lines.find('~'); place != std::string::npos; place = lines.find('~', place)) {
        lines.replace(place, 1, "yarn.scheduler.capacity.");
    }
    return lines;
}

Vantage simulatedUntil(const std::string& lines, Millis time)
{
    Vantage vantage{Simulation(scenarioFrom(withPrefixes(lines)))};
    vantage.runUntil(time);
    return vantage;
}

std::optional<Wait> waitOf(const Vantage& vantage, std::string_view name)
{
    const std::vector<Wait> waits = findWaits(vantage);
    const auto found = std::ranges::find(waits, name, &Wait::name);
    return found == waits.end() ? std::nullopt : std::optional(*found);
}

} // namespace yarnscope::testing
