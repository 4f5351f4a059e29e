#include "widgets/interventions/change_dialog.h"

namespace yarnscope {

void ChangeDialog::conclude()
{
    if (const std::optional<Change> wanted = change(); !wanted) {
        done(Accepted);
    } else if (!std::exchange(m_isProposed, true)) {
        emit proposed(*wanted);
    }
}

void ChangeDialog::takeOutcome(const Result<>& outcome)
{
    m_isProposed = false;
    if (outcome) {
        done(Accepted);
    } else {
        refuse(fieldAbout(outcome.error()), outcome.error());
    }
}

QWidget* ChangeDialog::fieldAbout(const Error&) const
{
    return firstField();
}

} // namespace yarnscope
