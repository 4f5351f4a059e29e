#include "core/wording/observed.h"

#include "core/model/known.h"
#include "core/wording/notices.h"
#include "core/wording/units.h"

namespace yarnscope {

QString describe(NodeHealth health)
{
    switch (health) {
    case NodeHealth::Healthy:
        return translate(phrase("States", "Healthy"));
    case NodeHealth::Unhealthy:
        return translate(phrase("States", "Unhealthy"));
    case NodeHealth::Decommissioning:
        return translate(phrase("States", "Decommissioning"));
    case NodeHealth::Decommissioned:
        return translate(phrase("States", "Decommissioned"));
    case NodeHealth::Lost:
        return translate(phrase("States", "Lost"));
    case NodeHealth::Rebooted:
        return translate(phrase("States", "Rebooted"));
    case NodeHealth::ShutDown:
        break;
    }
    return translate(phrase("States", "Shut down"));
}

QString describe(Milestone milestone)
{
    switch (milestone) {
    case Milestone::Seen:
        return translate(phrase("States", "Seen"));
    case Milestone::Added:
        return translate(phrase("States", "Added"));
    case Milestone::Activated:
        return translate(phrase("States", "Activated"));
    case Milestone::Moved:
        return translate(phrase("States", "Moved"));
    case Milestone::Reserved:
        return translate(phrase("States", "Reserved"));
    case Milestone::Allocated:
        return translate(phrase("States", "Allocated"));
    case Milestone::Acquired:
        return translate(phrase("States", "Acquired"));
    case Milestone::Running:
        return translate(phrase("States", "Running"));
    case Milestone::Warned:
        return translate(phrase("States", "Warned"));
    case Milestone::Killable:
        return translate(phrase("States", "Killable"));
    case Milestone::Recovered:
        return translate(phrase("States", "Recovered"));
    case Milestone::Unreserved:
        return translate(phrase("States", "Unreserved"));
    case Milestone::Ended:
        break;
    }
    return translate(phrase("States", "Ended"));
}

QString formatName(std::string_view name)
{
    return isStandIn(name) ? unknownText() : QString::fromUtf8(QByteArrayView(name));
}

QString atLeast(const QString& amount)
{
    return translate(phrase("States", "at least %1").arg(amount.toStdString()));
}

} // namespace yarnscope
