#include "core/wording/states.h"

#include "core/wording/notices.h"

#include <QCoreApplication>

#include <algorithm>
#include <vector>

namespace yarnscope {

namespace {

struct KnownStatus {
    int status;
    const char* name;
    Phrase meaning;
};

const KnownStatus* findKnownStatus(int status)
{
    using namespace exit_status;
    static const std::vector<KnownStatus> known{
        {success, "SUCCESS", phrase("ExitStatus", "The process finished without an error.")},
        {aborted, "ABORTED", phrase("ExitStatus", "The ResourceManager gave the container up.")},
        {disksFailed, "DISKS_FAILED", phrase("ExitStatus", "Too many disks of its node had failed.")},
        {preempted, "PREEMPTED", phrase("ExitStatus", "The scheduler killed it to give its room to other work.")},
        {exceededVirtualMemory, "KILLED_EXCEEDED_VMEM",
         phrase("ExitStatus", "Its node killed it for using too much virtual memory.")},
        {exceededPhysicalMemory, "KILLED_EXCEEDED_PMEM",
         phrase("ExitStatus", "Its node killed it for using more memory than it was given.")},
        {killedByMaster, "KILLED_BY_APPMASTER", phrase("ExitStatus", "Its master asked the node to stop it.")},
        {killedByManager, "KILLED_BY_RESOURCEMANAGER",
         phrase("ExitStatus", "The ResourceManager ordered the node to stop it.")},
        {killedAfterApplication, "KILLED_AFTER_APP_COMPLETION",
         phrase("ExitStatus", "It was still running when its application ended.")},
        {killedByContainerScheduler, "KILLED_BY_CONTAINER_SCHEDULER",
         phrase("ExitStatus", "Its node killed it to make room for a guaranteed container.")},
        {killedForExcessLogs, "KILLED_FOR_EXCESS_LOGS",
         phrase("ExitStatus", "Its node killed it for writing too many logs.")},
        {invalid, "INVALID", phrase("ExitStatus", "No exit status is known.")},
        {134, "SIGABRT", phrase("ExitStatus", "The process aborted, as a crashing JVM does.")},
        {137, "SIGKILL", phrase("ExitStatus", "The process was killed, often because its host ran out of memory.")},
        {139, "SIGSEGV", phrase("ExitStatus", "The process crashed with a segmentation fault.")},
        {143, "SIGTERM", phrase("ExitStatus", "The process was asked to stop, and did.")},
    };
    const auto found = std::ranges::find(known, status, &KnownStatus::status);
    return found == known.end() ? nullptr : &*found;
}

QString explainAbort(EndCause cause)
{
    switch (cause) {
    case EndCause::Released:
        return QCoreApplication::translate("ExitStatus", "Its master gave it back.");
    case EndCause::NodeLost:
        return QCoreApplication::translate("ExitStatus", "Its node was lost.");
    case EndCause::AttemptEnded:
        return QCoreApplication::translate("ExitStatus", "The attempt that it belonged to ended.");
    case EndCause::ManagerRestarted:
        return QCoreApplication::translate("ExitStatus",
                                           "The ResourceManager restarted before the master had fetched it.");
    case EndCause::Exited:
    case EndCause::Preempted:
        break;
    }
    return translate(findKnownStatus(exit_status::aborted)->meaning);
}

} // namespace

QString describe(Locality locality)
{
    switch (locality) {
    case Locality::Node:
        return QCoreApplication::translate("States", "Node-local");
    case Locality::Rack:
        return QCoreApplication::translate("States", "Rack-local");
    case Locality::OffSwitch:
        break;
    }
    return QCoreApplication::translate("States", "Off-switch");
}

QString describe(QueueState state)
{
    switch (state) {
    case QueueState::Running:
        return QCoreApplication::translate("States", "Running");
    case QueueState::Draining:
        return QCoreApplication::translate("States", "Draining");
    case QueueState::Stopped:
        break;
    }
    return QCoreApplication::translate("States", "Stopped");
}

QString describe(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Finished:
        return QCoreApplication::translate("States", "Finished");
    case Outcome::Failed:
        return QCoreApplication::translate("States", "Failed");
    case Outcome::Killed:
        break;
    }
    return QCoreApplication::translate("States", "Killed");
}

QString describe(EndCause cause)
{
    switch (cause) {
    case EndCause::Exited:
        return QCoreApplication::translate("States", "Exited");
    case EndCause::Released:
        return QCoreApplication::translate("States", "Released");
    case EndCause::Preempted:
        return QCoreApplication::translate("States", "Preempted");
    case EndCause::NodeLost:
        return QCoreApplication::translate("States", "Lost with its node");
    case EndCause::AttemptEnded:
        return QCoreApplication::translate("States", "Ended with its attempt");
    case EndCause::ManagerRestarted:
        break;
    }
    return QCoreApplication::translate("States", "Lost in a restart");
}

QString describe(Refusal refusal)
{
    switch (refusal) {
    case Refusal::UnknownQueue:
        return QCoreApplication::translate("Refusal", "The queue does not exist.");
    case Refusal::NotALeaf:
        return QCoreApplication::translate("Refusal", "The queue is a parent, and only leaves take applications.");
    case Refusal::QueueStopped:
        return QCoreApplication::translate("Refusal", "The queue is stopped.");
    case Refusal::ClusterMaxApplications:
        return QCoreApplication::translate("Refusal", "The cluster already holds as many applications as it may.");
    case Refusal::QueueMaxApplications:
        return QCoreApplication::translate("Refusal", "The queue already holds as many applications as it may.");
    case Refusal::UserMaxApplications:
        return QCoreApplication::translate("Refusal",
                                           "The user already has as many applications in the queue as one may.");
    case Refusal::TooLarge:
        return QCoreApplication::translate("Refusal", "The container is larger than the maximum allocation.");
    case Refusal::Partition:
        return QCoreApplication::translate("Refusal", "The queue may not use that partition.");
    case Refusal::Access:
        return QCoreApplication::translate("Refusal", "The user may not submit to the queue.");
    case Refusal::Other:
        break;
    }
    return QCoreApplication::translate("Refusal", "The ResourceManager refused it.");
}

QString exitStatusName(int exitStatus)
{
    const KnownStatus* known = findKnownStatus(exitStatus);
    return known ? QString::number(exitStatus) + u' ' + QLatin1String(known->name) : QString::number(exitStatus);
}

QString explainExitStatus(int exitStatus, EndCause cause)
{
    if (exitStatus == exit_status::aborted) {
        return explainAbort(cause);
    }
    const KnownStatus* known = findKnownStatus(exitStatus);
    return translate(known ? known->meaning : phrase("ExitStatus", "The process failed with a status of its own."));
}

} // namespace yarnscope
