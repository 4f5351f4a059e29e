#include "core/model/lesson.h"

#include "core/model/overloaded.h"

namespace yarnscope {

ChangeKind kindOf(const Change& change)
{
    return std::visit(Overloaded{[](const change::Settings&) { return ChangeKind::Settings; },
                                 [](const change::Submit&) { return ChangeKind::Applications; },
                                 [](const change::Kill&) { return ChangeKind::Applications; },
                                 [](const change::RestartManager&) { return ChangeKind::Restart; },
                                 [](const auto&) { return ChangeKind::Nodes; }},
                      change);
}

std::vector<Expectation> expectationsOf(const Scenario& scenario)
{
    std::vector<Expectation> all = scenario.expectations;
    if (scenario.lesson) {
        all.insert(all.end(), scenario.lesson->claims.begin(), scenario.lesson->claims.end());
        for (const LessonStop& stop : scenario.lesson->stops) {
            all.insert(all.end(), stop.claims.begin(), stop.claims.end());
        }
    }
    return all;
}

} // namespace yarnscope
