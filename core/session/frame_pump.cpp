#include "core/session/frame_pump.h"

#include <utility>

namespace yarnscope {

FramePump::FramePump()
{
    m_sinceAsked.start();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &FramePump::ask);
    m_previewTimer.setSingleShot(true);
    m_previewTimer.setInterval(Millis(15));
    connect(&m_previewTimer, &QTimer::timeout, this, [this] { show(std::exchange(m_preview, nullptr)); });
}

void FramePump::setRun(std::shared_ptr<OpenRun> run)
{
    // Closing a recording may take a while, so the GUI thread must not be the last to hold it.
    m_thread.post([old = std::exchange(m_run, std::move(run))] {});
    ++m_generation;
    m_frame = nullptr;
    m_inFlight = false;
    m_hasFailed = false;
    m_requestChanged = true;
    m_timer.stop();
    m_previewTimer.stop();
    m_preview = nullptr;
    schedule();
}

void FramePump::setRequest(FrameRequest request)
{
    if (request != m_request) {
        m_request = std::move(request);
        m_requestChanged = true;
        schedule();
    }
}

void FramePump::recordingGrew()
{
    m_grew = true;
    schedule();
}

void FramePump::schedule()
{
    constexpr Millis frameInterval{40};
    if (m_run && !m_inFlight && (m_requestChanged || m_grew)) {
        // Even no delay gathers all the wishes of one turn of the event loop.
        const Millis wait = frameInterval - Millis(m_sinceAsked.elapsed());
        m_timer.start(m_requestChanged ? Millis{} : std::max(wait, Millis{}));
    }
}

void FramePump::ask()
{
    m_inFlight = true;
    m_requestChanged = false;
    m_grew = false;
    m_sinceAsked.start();
    m_thread.post([this, run = m_run, request = m_request, generation = m_generation] {
        const auto deliver = [this, generation](auto take) {
            auto unlessLate = [this, generation, take = std::move(take)] {
                if (generation == m_generation) {
                    take();
                }
            };
            QMetaObject::invokeMethod(this, std::move(unlessLate), Qt::QueuedConnection);
        };
        const auto preview = [this, &deliver](const FramePtr& frame) {
            deliver([this, frame] {
                m_preview = frame;
                m_previewTimer.start();
            });
        };
        deliver([this, answer = run->frames->build(request, preview)] { receive(answer); });
    });
}

void FramePump::show(const FramePtr& frame)
{
    FramePtr before = std::exchange(m_frame, frame);
    emit frameReady(frame);
    // Freeing the frame of a large cluster takes milliseconds.
    m_thread.post([old = std::move(before)] {});
}

void FramePump::receive(const Result<FramePtr>& answer)
{
    m_inFlight = false;
    m_previewTimer.stop();
    m_preview = nullptr;
    if (answer && *answer) {
        show(*answer);
    } else if (!answer && !std::exchange(m_hasFailed, true)) {
        emit failed(answer.error());
    }
    schedule();
    emit answered();
}

void FramePump::saveCopy(const std::string& path, std::function<void()> then)
{
    m_thread.post([this, run = m_run, path, then = std::move(then)] {
        auto tell = [this, then, result = guarded(path, [&] { run->frames->reader().saveCopy(path); })] {
            if (result) {
                then();
            } else {
                emit failed(result.error());
            }
        };
        QMetaObject::invokeMethod(this, std::move(tell), Qt::QueuedConnection);
    });
}

} // namespace yarnscope
