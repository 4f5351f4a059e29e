#include "core/wording/applications.h"

#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/observed.h"
#include "core/wording/states.h"
#include "core/wording/units.h"

#include <QCoreApplication>

namespace yarnscope {

QString describe(ApplicationPhase phase)
{
    switch (phase) {
    case ApplicationPhase::Waiting:
    case ApplicationPhase::Activated:
        return QCoreApplication::translate("States", "Waiting");
    case ApplicationPhase::Running:
        return QCoreApplication::translate("States", "Running");
    case ApplicationPhase::Finished:
        return describe(Outcome::Finished);
    case ApplicationPhase::Failed:
        return describe(Outcome::Failed);
    case ApplicationPhase::Killed:
        return describe(Outcome::Killed);
    case ApplicationPhase::Rejected:
        break;
    }
    return QCoreApplication::translate("States", "Rejected");
}

QString displayName(const ApplicationRecord& application)
{
    return nameOrId(application.name, application.id);
}

QString describeState(const ApplicationRecord& application, Millis now)
{
    if (hasEnded(application.phase) && application.untold.has(Detail::Outcome)) {
        return describe(Milestone::Ended);
    }
    const auto since = application.attempts.empty() ? application.submitted : application.attempts.back().started;
    if (application.phase >= ApplicationPhase::Running || !since || now - *since < std::chrono::seconds(1)) {
        return describe(application.phase);
    }
    const auto waited = std::chrono::floor<std::chrono::seconds>(now - *since);
    return QCoreApplication::translate("States", "Waiting %1").arg(formatDuration(waited));
}

} // namespace yarnscope
