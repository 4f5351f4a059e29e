#pragma once

#include "core/engine/engine.h"
#include "core/simulation/arrivals.h"
#include "core/simulation/digest.h"
#include "core/simulation/masters.h"
#include "core/simulation/node_ring.h"
#include "core/simulation/run_notices.h"
#include "core/simulation/simulation.h"
#include "core/simulation/tally.h"
#include "core/simulation/timers.h"

#include <deque>

namespace yarnscope::simulated {

/// All that a Simulation remembers. It holds no pointer into itself, so copying it is all that a checkpoint takes.
struct Run {
    Run(std::shared_ptr<const Scenario> source, Heartbeats mode)
        : scenario(std::move(source)),
          heartbeats(mode),
          until(scenario->until.value_or(never)),
          engine(scenario->rules),
          properties(scenario->properties),
          timers(Timers::from(properties, scenario->rules.version).value_or(Timers{})),
          nodes(scenario->nodes),
          ring(timers.nodeHeartbeat),
          arrivals(scenario)
    {
    }

    std::shared_ptr<const Scenario> scenario;
    Heartbeats heartbeats;
    Millis until;
    Engine engine;
    Properties properties;
    Timers timers;
    std::set<std::string> partitions;

    NodeDirectory nodes;
    NodeRing ring;
    /// Heartbeats skipped since the last command. Once every node has been, none needs asking until the next.
    std::size_t skippedInARow = 0;
    /// The engine's clock moves only with a command, so it cannot tell by itself that a recovery wait is over.
    Millis sendAllUntil{-1};

    Arrivals arrivals;
    /// The next application gets the number after this one.
    ApplicationId lastId;
    std::int32_t submitted = 0;
    std::deque<TimedChange> interventions;
    std::size_t nextChange = 0;
    Masters masters;
    Agenda agenda;
    Millis nextRound = never;
    /// These two are as in Rhythm.
    Millis someRound{};
    bool newsIsLate = false;
    /// While news is late: the nodes that have a container to stop, and whether they have been told.
    std::map<NodeId, bool> stopping;

    bool started = false;
    Millis now{};
    /// When an application or a change last came from outside.
    Millis lastInput{};
    Millis nextStallCheck = never;
    std::int64_t decisionsAtStallCheck = 0;
    std::optional<Ending> ending;

    Tally tally;
    Digest digest;
    RunNotices notices;
};

} // namespace yarnscope::simulated
