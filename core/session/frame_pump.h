#pragma once

#include "core/session/open_run.h"
#include "core/session/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace yarnscope {

/// Pulls frames from the reader thread, one request at a time. Call it from the GUI thread, where its signals are
/// emitted too.
class FramePump : public QObject {
    Q_OBJECT

public:
    FramePump();

    /// Late answers from the run before are thrown away. It may be null.
    void setRun(std::shared_ptr<OpenRun> run);

    [[nodiscard]] const FrameRequest& request() const { return m_request; }
    /// The user is waiting, so this is asked for as soon as can be.
    void setRequest(FrameRequest request);
    /// This is asked for no sooner than the frame rate allows.
    void recordingGrew();

    /// Copies the recording on the reader thread. `then` is called on the GUI thread if that succeeds.
    void saveCopy(const std::string& path, std::function<void()> then);

    [[nodiscard]] const FramePtr& frame() const { return m_frame; }
    [[nodiscard]] bool isUpToDate() const { return m_frame && !m_inFlight && !m_requestChanged && !m_grew; }

signals:
    void frameReady(const yarnscope::FramePtr& frame);
    /// A request has been answered, with or without a new frame.
    void answered();
    void failed(const yarnscope::Notice& error);

private:
    void schedule();
    void ask();
    void receive(const Result<FramePtr>& answer);
    void show(const FramePtr& frame);

    std::shared_ptr<OpenRun> m_run;
    int m_generation = 0;
    FrameRequest m_request;
    FramePtr m_frame;
    bool m_inFlight = false;
    bool m_requestChanged = false;
    bool m_grew = false;
    /// A damaged file is reported once, not at every move of the cursor.
    bool m_hasFailed = false;
    QElapsedTimer m_sinceAsked;
    QTimer m_timer;
    /// It is shown only if the whole answer keeps the user waiting, so that a quick one is not painted twice.
    FramePtr m_preview;
    QTimer m_previewTimer;
    WorkerThread m_thread{QStringLiteral("reader")};
};

} // namespace yarnscope
