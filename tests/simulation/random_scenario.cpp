#include "tests/simulation/random_scenario.h"

#include "core/model/dice.h"

#include <map>
#include <vector>

namespace yarnscope::testing {
namespace {

/// Fills in a template: `<a|b|c>` becomes one of its choices, and `$name` an expansion of that rule.
class ScenarioGrammar {
public:
    explicit ScenarioGrammar(std::uint64_t seed) : m_dice(seed) {}

    void define(const std::string& name, std::string pattern) { m_rules[name] = std::move(pattern); }
    std::size_t below(std::size_t count) { return m_dice.of(m_draws++).below(count); }

    std::string expand(std::string_view pattern)
    {
        std::string text;
        while (!pattern.empty()) {
            std::size_t length = 1;
            if (pattern.starts_with('<')) {
                length = pattern.find('>') + 1;
                text += expand(choose(pattern.substr(1, length - 2)));
            } else if (pattern.starts_with('$')) {
                length = std::min(pattern.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1), pattern.size());
                text += expand(m_rules.at(std::string(pattern.substr(1, length - 1))));
            } else {
                text += pattern.front();
            }
            pattern.remove_prefix(length);
        }
        return text;
    }

private:
    std::string_view choose(std::string_view choices)
    {
        for (std::size_t skip = below(std::ranges::count(choices, '|') + 1); skip > 0; --skip) {
            choices.remove_prefix(choices.find('|') + 1);
        }
        return choices.substr(0, choices.find('|'));
    }

    simulated::Dice m_dice;
    std::uint64_t m_draws = 0;
    std::map<std::string, std::string> m_rules;
};

constexpr std::string_view randomScenarioPattern = R"(
hadoop: $version
tie-order: <ascending|ascending|native>
until: 4m
settings:
  yarn.resource-types: [$types]
  yarn.cluster.max-application-priority: 5
  yarn.resourcemanager:
    am.max-attempts: <2|3>
    nodemanagers.heartbeat-interval-ms: <1000|1500>
    work-preserving-recovery.scheduling-wait-ms: <0|10000>
    scheduler.monitor.enable: <true|true|true|false>
    monitor.capacity.preemption:
      max_wait_before_kill: <2000|6000>
      total_preemption_per_round: <0.1|0.5>
      natural_termination_factor: <0.2|1>
      intra-queue-preemption.enabled: $flag
      select_based_on_reserved_containers: $flag
      preemption-to-balance-queue-after-satisfied: {enabled: $flag, max-wait-before-kill: 4000}
  yarn.scheduler.capacity:
    resource-calculator: org.apache.hadoop.yarn.util.resource.$calculator
    lazy-preemption-enabled: $flag
    user-metrics.enable: true
    node-locality-delay: <-1|2|40>
    rack-locality-additional-delay: <-1|3>
    maximum-am-resource-percent: <0.2|0.5>
    reservations-continue-look-all-nodes: <true|true|false>
    per-node-heartbeat.maximum-offswitch-assignments: <1|4>
    ordering-policy.priority-utilization.underutilized-preemption:
      {enabled: $flag, reserved-container-delay-ms: 3000, allow-move-reservation: $flag}
    root: {queues: [a, p], ordering-policy: <utilization|priority-utilization>, accessible-node-labels.x.capacity: 100}
    root.a: {capacity: 40, priority: <0|1>, accessible-node-labels.x.capacity: 50, $leaf}
    root.p: {capacity: 60, maximum-capacity: <80|100>, accessible-node-labels.x.capacity: 50}
    root.p.queues: [b, c]
    root.p.auto-queue-creation-v2.enabled: $weights
    root.p.b: {capacity: 75$unit, accessible-node-labels.x.capacity: 50$unit, $leaf}
    root.p.c: {capacity: 25$unit, accessible-node-labels.x.capacity: 50$unit, $leaf}
partitions: {name: x, exclusive: $flag}
nodes:
  - {count: <4|6>, racks: 2, memory: <8|12> GiB, vcores: <6|8>, resources: {$gpus}}
  - {name: labelled, count: <1|2>, memory: 8 GiB, vcores: 8, partition: x}
applications:
  - {name: one, queue: $queue, $work}
  - {name: two, at: <0|5s|20s>, queue: $queue, $work}
generators:
  - {every: {shape: exponential, mean: 12s}, count: <4|8>, queue: [a, b, c, root.p.made], $work}
  - {at: 10s, every: 5s..30s, until: 90s, queue: [$queue, $queue], $work}
events: [$event, $event, $event, $event, $event]
)";

} // namespace

std::string randomScenario(std::uint64_t seed)
{
    ScenarioGrammar grammar(seed);
    // Hadoop allows further resource types only with the dominant calculator.
    const bool dominant = grammar.below(2) == 0;
    grammar.define("calculator", dominant ? "DominantResourceCalculator" : "DefaultResourceCalculator");
    grammar.define("types", dominant ? "yarn.io/gpu" : "");
    grammar.define("gpus", dominant ? "yarn.io/gpu: 2" : "");
    grammar.define("gpu", dominant ? "yarn.io/gpu: 1" : "");
    const std::string version = grammar.expand("<3.4.1|3.4.1|3.3.6|3.5.0>");
    const bool weights = version != "3.3.6";
    grammar.define("version", version);
    grammar.define("weights", weights ? "true" : "false");
    grammar.define("unit", weights ? "w" : "");
    grammar.define("flag", "<true|false|false>");
    grammar.define("queue", "<a|a|b|c|root.p.made>");
    grammar.define("leaf", "user-limit-factor: <1|4|4>, minimum-user-limit-percent: <25|100>, ordering-policy: "
                           "<fifo|fair>, max-parallel-apps: <2|100|100>, disable_preemption: <false|false|false|true>");
    grammar.define("stage", "{tasks: <1..4|5..30>, memory: <1|2|2|3|6> GiB, vcores: <1|1|2>, priority: <1|1|2>, "
                            "duration: <0|1s..8s|10s..40s|{shape: log-normal, mean: 30s, deviation: 30s}>"
                            "<|||, resources: {$gpu}><|||, parallel: 3><||, with-previous: true>"
                            "<|||, delay: 7s><|||, failing: 30%><||||, partition: x|, locality: 60%|, locality: 100%|"
                            ", locality: {relax-to: rack, replicas: 1}|, locality: {relax-to: node}>}");
    grammar.define("work", "user: <ana|ben|chris>, priority: <0|0|3>, attempts: <1|2|3>, master: {memory: <1|2> GiB, "
                           "startup: <0|2s>, heartbeat: <1s|3s>, when-warned: <ignore|give-back>, new-attempt: "
                           "<continue|start-over><|||, failures: {after: 12s, exit-status: 1}|, partition: x>}, "
                           "stages: [$stage<|, $stage|, $stage, $stage>]");
    grammar.define("event", "{at: <1|2|3|5|7|9><0|1|3|7>.<0|25|5>s, <restart: manager|lose-node: node-01|"
                            "lose-node: node-02|restore-node: node-01|kill: one|add-nodes: {memory: 16 GiB, vcores: 8}|"
                            "set: {yarn.scheduler.capacity.root: {a.capacity: 70, p.capacity: 30}}|"
                            "set: {yarn.scheduler.capacity.root.p.c.state: STOPPED}|"
                            "submit: {name: extra, queue: $queue, $work}>}");
    return "seed: " + std::to_string(seed) + grammar.expand(randomScenarioPattern);
}

} // namespace yarnscope::testing
