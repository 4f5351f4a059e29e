#include "core/simulation/run_notices.h"

namespace yarnscope::simulated {
namespace {

Phrase rejectionSentence(Refusal reason)
{
    switch (reason) {
    case Refusal::UnknownQueue:
        return phrase("Simulation", "Application “%1” was rejected: there is no queue “%2”.");
    case Refusal::NotALeaf:
        return phrase("Simulation", "Application “%1” was rejected: “%2” is a parent queue.");
    case Refusal::QueueStopped:
        return phrase("Simulation", "Application “%1” was rejected: queue “%2” is stopped.");
    case Refusal::ClusterMaxApplications:
        return phrase("Simulation", "Application “%1” was rejected: the cluster held its maximum of applications.");
    case Refusal::QueueMaxApplications:
        return phrase("Simulation", "Application “%1” was rejected: queue “%2” held its maximum of applications.");
    case Refusal::UserMaxApplications:
        return phrase("Simulation",
                      "Application “%1” was rejected: its user had the maximum of applications in queue “%2”.");
    case Refusal::TooLarge:
        return phrase("Simulation",
                      "Application “%1” was rejected: its master is larger than the maximum allocation in queue “%2”.");
    case Refusal::Partition:
        return phrase("Simulation", "Application “%1” was rejected: queue “%2” cannot use its partition.");
    case Refusal::Access:
        return phrase("Simulation", "Application “%1” was rejected: its user may not submit to queue “%2”.");
    case Refusal::Other:
        break;
    }
    return phrase("Simulation", "Application “%1” was rejected when it was submitted to queue “%2”.");
}

} // namespace

void RunNotices::addRejection(const event::Rejected& rejected)
{
    if (m_rejections.insert(rejected.reason).second) {
        add({.text = rejectionSentence(rejected.reason).arg(rejected.name).arg(rejected.queue)});
    }
}

void RunNotices::addAskRejection(const event::AskRejected& rejected, const std::string& name)
{
    if (m_askRejections.insert(rejected.reason).second) {
        Phrase sentence =
            rejected.reason == Refusal::TooLarge
                ? phrase("Simulation", "Application “%1” gave up: its tasks are larger than the maximum allocation "
                                       "(yarn.scheduler.maximum-allocation-mb and -vcores) or the largest node.")
                : phrase("Simulation", "Application “%1” gave up: its queue cannot use the partition of its tasks.");
        add({.text = std::move(sentence).arg(name)});
    }
}

} // namespace yarnscope::simulated
