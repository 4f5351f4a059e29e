#include "core/model/scheduler_report.h"

namespace yarnscope {

QueueCounters& QueueCounters::operator+=(const QueueCounters& other)
{
    allocated += other.allocated;
    pending += other.pending;
    reserved += other.reserved;
    allocatedContainers += other.allocatedContainers;
    pendingContainers += other.pendingContainers;
    reservedContainers += other.reservedContainers;
    aggregateAllocated += other.aggregateAllocated;
    aggregateReleased += other.aggregateReleased;
    aggregatePreempted += other.aggregatePreempted;
    aggregateNodeLocal += other.aggregateNodeLocal;
    aggregateRackLocal += other.aggregateRackLocal;
    aggregateOffSwitch += other.aggregateOffSwitch;
    return *this;
}

} // namespace yarnscope
