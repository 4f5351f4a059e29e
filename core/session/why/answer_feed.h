#pragma once

#include "core/session/frame.h"
#include "core/session/why/answers.h"

#include <QElapsedTimer>
#include <QTimer>

namespace yarnscope {

class Session;

/// Keeps the answers up to date with a session's cursor and selection. The work is done by the session's explainer.
class AnswerFeed : public QObject {
    Q_OBJECT

public:
    explicit AnswerFeed(Session& session, QObject* parent = nullptr);

    [[nodiscard]] const Answers& answers() const { return m_answers; }
    void setMarkedRange(std::optional<TimeRange> range);

signals:
    void changed(const yarnscope::Answers& answers);

private:
    enum Question : std::uint8_t { OfSurvey, OfSelection, OfRange };

    void forget();
    void follow();
    void askForSurvey(Millis at);
    void askAboutSelection(Millis at);
    void restAfterAnswer();

    Session& m_session;
    Answers m_answers;
    /// What was last asked about.
    std::shared_ptr<const ClusterView> m_cluster;
    Millis m_cursor{};
    std::optional<ApplicationId> m_application;
    QElapsedTimer m_sinceAsked;
    /// While the run goes on, questions pause between answers, and leave it most of the processor.
    QTimer m_rest;
};

} // namespace yarnscope
