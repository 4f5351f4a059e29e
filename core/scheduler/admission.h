#pragma once

#include "core/model/command.h"
#include "core/scheduler/cluster.h"

/// Whether, and where, an application or a request is taken (A4, C22, C23, C43).
namespace yarnscope::scheduler {

template <class Value>
using OrRefusal = tl::expected<Value, Refusal>;

/// Places and validates. A refusal here fails the submitting call, and no application comes to exist (L2).
OrRefusal<Submission> prepareSubmission(const Cluster& cluster, const command::Submit& submit);

/// Finds or creates the leaf, and adds the application to it without an attempt. One that comes back after a restart
/// passes whatever the limits say (L24).
OrRefusal<ApplicationSlot> admitApplication(Cluster& cluster, Submission submission, bool recovering);

void dismissApplication(Cluster& cluster, ApplicationSlot slot);

/// The partition of a master's request, if the request is valid.
OrRefusal<PartitionId> validateAsk(const Cluster& cluster, const Application& application, const command::Ask& ask);

} // namespace yarnscope::scheduler
