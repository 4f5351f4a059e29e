#include "core/wording/applications.h"

#include "core/wording/notices.h"
#include "core/wording/observed.h"
#include "core/wording/states.h"
#include "core/wording/units.h"

namespace yarnscope {

QString describe(ApplicationPhase phase)
{
    switch (phase) {
    case ApplicationPhase::Waiting:
    case ApplicationPhase::Activated:
        return translate(phrase("States", "Waiting"));
    case ApplicationPhase::Running:
        return translate(phrase("States", "Running"));
    case ApplicationPhase::Finished:
        return describe(Outcome::Finished);
    case ApplicationPhase::Failed:
        return describe(Outcome::Failed);
    case ApplicationPhase::Killed:
        return describe(Outcome::Killed);
    case ApplicationPhase::Rejected:
        break;
    }
    return translate(phrase("States", "Rejected"));
}

QString displayName(const ApplicationRecord& application)
{
    return QString::fromStdString(application.name.empty() ? toString(application.id) : application.name);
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
    return translate(phrase("States", "Waiting %1").arg(formatDuration(waited).toStdString()));
}

} // namespace yarnscope
