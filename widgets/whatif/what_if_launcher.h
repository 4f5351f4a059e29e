#pragma once

#include <QObject>
#include <QPointer>

class QAction;

namespace yarnscope {

class Session;
class ViewState;
class WhatIfWindow;

namespace whatif {
struct Question;
}

/// The "What if…" action, and the window that it opens. The window goes with the run that it is about.
class WhatIfLauncher : public QObject {
    Q_OBJECT

public:
    WhatIfLauncher(Session& session, const ViewState& state, QWidget& window);

    [[nodiscard]] QAction* action() const { return m_action; }
    /// It forks at the cursor, or at the start if that stands at the end of a run that is over.
    WhatIfWindow& open();
    /// Opens it with these changes alone, and compares.
    void compare(const whatif::Question& question);

private:
    void discard();

    Session& m_session;
    const ViewState& m_state;
    QWidget& m_mainWindow;
    QAction* m_action;
    QPointer<WhatIfWindow> m_window;
};

} // namespace yarnscope
