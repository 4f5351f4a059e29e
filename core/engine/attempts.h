#pragma once

#include "core/scheduler/cluster.h"

/// The manager's part in an application's life: attempts, masters and retries (L5, L6, L10 to L14).
namespace yarnscope::engine {

using scheduler::ApplicationSlot;
using scheduler::Cluster;

/// Puts a new attempt into the leaf. A recovered one has its master, or had it.
void addAttempt(Cluster& cluster, ApplicationSlot slot, int number, bool recovered);

/// Has the application's first attempt start once the manager gets to it.
void scheduleFirstAttempt(Cluster& cluster, ApplicationSlot slot);

/// Has the attempt leave after `hops` messages, and the application retry or end after that.
void scheduleAttemptEnd(Cluster& cluster, ApplicationSlot slot, Outcome outcome, int hops);

/// Works through the follow-ups until none is left.
void settle(Cluster& cluster, EventSink& events);

} // namespace yarnscope::engine
