#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/wording/expectations.h"
#include "core/wording/notices.h"

namespace yarnscope::testing {

/// A line for each; empty if all are met.
inline QString unmetIn(const std::vector<Judgement>& judgements)
{
    QString lines;
    for (const Judgement& judgement : judgements) {
        if (!judgement.met) {
            lines +=
                QStringLiteral("%1: %2\n").arg(judgement.expectation.origin.line).arg(describeJudgement(judgement));
        }
    }
    return lines;
}

inline Result<LoadedInputs> loadScenarioText(const std::string& text)
{
    return loadInputs({.files = {"s.yaml"}}, {{"s.yaml", text}});
}

/// From 20 s on, "owner" takes half of 32 GiB back from "hog". It has 12 lines.
inline std::string twoQueues()
{
    return R"(version: 1
settings:
  yarn.resourcemanager.scheduler.monitor.enable: true
  yarn.scheduler.capacity.maximum-am-resource-percent: 0.5
  yarn.scheduler.capacity.root: {queues: [a, b], a.capacity: 50, a.user-limit-factor: 2, b.capacity: 50}
nodes:
  - {count: 4, memory: 8 GiB, vcores: 8}
applications:
  - {name: hog, queue: a, user: ann, stages: [{tasks: 15, memory: 2 GiB, duration: 2m}]}
  - {name: owner, at: 20s, queue: b, user: bob, stages: [{tasks: 7, memory: 2 GiB, duration: 1m}]}
generators:
  - {name: late, at: 20m, every: 1m, count: 2, queue: b, master: {failures: [{after: 1s}, {after: 1s}]}}
)";
}

} // namespace yarnscope::testing
