#pragma once

#include "core/simulation/simulation.h"

/// An engine whose future work is unknown. Nodes heartbeat, masters fetch their containers and preemption goes on,
/// but nothing arrives or finishes.
namespace yarnscope {

/// Heartbeats and rounds come at multiples of their intervals, after the engine's clock and up to `time`.
void runAtStandstill(Engine& engine, Millis time, const Observers& observers);

/// Changes settings or adds nodes. If it fails, the engine is as before.
Result<> changeAtStandstill(Engine& engine, const Change& change, const Observers& observers);

} // namespace yarnscope
