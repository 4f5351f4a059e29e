#include "core/wording/observed.h"

#include "core/model/known.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {

QString describe(NodeHealth health)
{
    switch (health) {
    case NodeHealth::Healthy:
        return QCoreApplication::translate("States", "Healthy");
    case NodeHealth::Unhealthy:
        return QCoreApplication::translate("States", "Unhealthy");
    case NodeHealth::Decommissioning:
        return QCoreApplication::translate("States", "Decommissioning");
    case NodeHealth::Decommissioned:
        return QCoreApplication::translate("States", "Decommissioned");
    case NodeHealth::Lost:
        return QCoreApplication::translate("States", "Lost");
    case NodeHealth::Rebooted:
        return QCoreApplication::translate("States", "Rebooted");
    case NodeHealth::ShutDown:
        break;
    }
    return QCoreApplication::translate("States", "Shut down");
}

QString describe(Milestone milestone)
{
    switch (milestone) {
    case Milestone::Seen:
        return QCoreApplication::translate("States", "Seen");
    case Milestone::Added:
        return QCoreApplication::translate("States", "Added");
    case Milestone::Activated:
        return QCoreApplication::translate("States", "Activated");
    case Milestone::Moved:
        return QCoreApplication::translate("States", "Moved");
    case Milestone::Reserved:
        return QCoreApplication::translate("States", "Reserved");
    case Milestone::Allocated:
        return QCoreApplication::translate("States", "Allocated");
    case Milestone::Acquired:
        return QCoreApplication::translate("States", "Acquired");
    case Milestone::Running:
        return QCoreApplication::translate("States", "Running");
    case Milestone::Warned:
        return QCoreApplication::translate("States", "Warned");
    case Milestone::Killable:
        return QCoreApplication::translate("States", "Killable");
    case Milestone::Recovered:
        return QCoreApplication::translate("States", "Recovered");
    case Milestone::Unreserved:
        return QCoreApplication::translate("States", "Unreserved");
    case Milestone::Ended:
        break;
    }
    return QCoreApplication::translate("States", "Ended");
}

QString formatName(std::string_view name)
{
    return isStandIn(name) ? unknownText() : inOneLine(name);
}

QString formatQueuePath(std::string_view path)
{
    constexpr std::string_view root = "root.";
    return formatName(path.substr(path.starts_with(root) ? root.size() : 0));
}

QString atLeast(const QString& amount)
{
    return QCoreApplication::translate("States", "at least %1").arg(amount);
}

} // namespace yarnscope
