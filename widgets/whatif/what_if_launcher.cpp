#include "widgets/whatif/what_if_launcher.h"

#include "core/session/session.h"
#include "widgets/common/actions.h"
#include "widgets/common/run_dialogs.h"
#include "widgets/common/view_state.h"
#include "widgets/whatif/what_if_form.h"
#include "widgets/whatif/what_if_window.h"

namespace yarnscope {

WhatIfLauncher::WhatIfLauncher(Session& session, const ViewState& state, QWidget& window)
    : QObject(&window),
      m_session(session),
      m_state(state),
      m_mainWindow(window),
      m_action(createAction(this, "whatIf", tr("&What if…"), {Qt::CTRL | Qt::Key_I}))
{
    const auto offer = [this] { m_action->setEnabled(m_session.status().mode != Mode::Closed); };
    connect(m_action, &QAction::triggered, this, [this] { open(); });
    connect(&session, &Session::statusChanged, this, offer);
    connect(&session, &Session::opened, this, &WhatIfLauncher::discard);
    connect(&session, &Session::closed, this, &WhatIfLauncher::discard);
    offer();
}

WhatIfWindow& WhatIfLauncher::open()
{
    if (!m_window) {
        m_window = new WhatIfWindow(m_session, &m_mainWindow);
        m_window->resize(m_mainWindow.size().boundedTo({1500, 920}));
    }
    const SessionStatus& status = m_session.status();
    const bool over = status.playback == Playback::Finished && status.mode != Mode::Connected;
    m_window->form().setMoment(over && m_state.playhead() >= m_state.extent().end ? m_state.extent().start
                                                                                  : m_state.playhead());
    m_window->show();
    m_window->raise();
    m_window->activateWindow();
    return *m_window;
}

void WhatIfLauncher::compare(const whatif::Question& question)
{
    WhatIfWindow& window = open();
    window.form().setChanges(question);
    window.compare();
}

void WhatIfLauncher::discard()
{
    if (m_window) {
        dismiss(*std::exchange(m_window, nullptr));
    }
}

} // namespace yarnscope
