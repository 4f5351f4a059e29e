#pragma once

#include "core/session/open_run.h"
#include "core/session/worker_thread.h"

class QTimer;

namespace yarnscope {

/// Runs the open simulation on the source thread. Call it from the GUI thread, where its signals are emitted too.
class SourceDriver : public QObject {
    Q_OBJECT

public:
    using Order = std::function<Result<>(SimulatedRun&)>;

    /// Nothing more is heard of the run before. Null, or a replay, leaves the thread idle.
    void setRun(std::shared_ptr<OpenRun> run);

    /// `then` is called on the GUI thread if the order succeeds, after its report.
    void send(Order order, std::function<void()> then = {});
    /// Every order has been carried out and reported.
    [[nodiscard]] bool isUpToDate() const { return m_unanswered == 0; }

signals:
    void reported(const yarnscope::SimulatedRun::Report& report);
    /// Also for an order to a run that has since been replaced, since that may be a save.
    void failed(const yarnscope::Notice& error);

private:
    // On the source thread
    void carryOut(const Order& order, bool asked, const std::function<void()>& then);

    int m_generation = 0;
    int m_unanswered = 0;

    /// These three are the source thread's.
    std::shared_ptr<OpenRun> m_run;
    int m_runGeneration = 0;
    QTimer* m_timer = nullptr;

    WorkerThread m_thread{QStringLiteral("source"), WorkerThread::Urgency::Background};
};

} // namespace yarnscope
