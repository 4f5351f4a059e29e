#pragma once

#include "core/session/frame.h"

#include <QWidget>

class QPushButton;

namespace yarnscope {

class KillScorer;
class Label;
class Session;
class ViewState;

/// For a real cluster that preempts: what our engine expects of the round after the cursor, and how often it has been
/// right. It marks the containers at risk in all views, and is hidden otherwise.
class ForecastStrip : public QWidget {
    Q_OBJECT

public:
    ForecastStrip(Session& session, ViewState& state, QWidget* parent = nullptr);

    /// Null starts afresh.
    void setFrame(const FramePtr& frame);

signals:
    void stepThroughRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void askForRound(Millis time);
    void askForScore();
    void showSentences();

    Session& m_session;
    ViewState& m_state;
    Label* m_badge;
    Label* m_text;
    QPushButton* m_stepThrough;

    /// Only the explainer's thread uses it.
    std::shared_ptr<KillScorer> m_scorer;
    std::shared_ptr<const ClusterView> m_plannedOn;
    std::optional<Millis> m_scoredUpTo;
    QString m_round;
    QString m_score;
};

} // namespace yarnscope
