#pragma once

#include <QObject>

class QAction;

namespace yarnscope {

class Session;
class ViewState;

/// What the user can do to a simulated cluster in mid-run.
class Interventions : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    Interventions(Session& session, ViewState& state, QWidget& window);

    [[nodiscard]] QAction* submitAction() const { return m_submit; }
    [[nodiscard]] QAction* loseNodeAction() const { return m_loseNode; }

signals:
    void clusterChanged();

private:
    void askToSubmit();
    void askToLoseNode();
    void refresh();

    Session& m_session;
    ViewState& m_state;
    QWidget& m_window;
    QAction* m_submit;
    QAction* m_loseNode;
};

} // namespace yarnscope
