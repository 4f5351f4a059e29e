#include "core/session/live/live_source.h"

#include "core/session/live/live_run.h"

#include <QThread>

namespace yarnscope {

LiveSource::LiveSource(ClusterRequest request, Listeners listeners)
    : m_thread(QThread::create(
          [this, request = std::move(request), listeners = std::move(listeners)] { watch(request, listeners); }))
{
    m_thread->setObjectName(QStringLiteral("source"));
    m_thread->start();
}

LiveSource::~LiveSource()
{
    stop();
    wait();
}

void LiveSource::wait()
{
    m_thread->wait();
}

void LiveSource::watch(const ClusterRequest& request, const Listeners& listeners)
{
    const OpenedRun run = createTemporaryRun();
    if (!run) {
        listeners.opened(run);
        return;
    }
    const std::string path = temporaryPathOf(**run);
    const auto live = LiveRun::start(request, {.path = path,
                                               .glance = std::chrono::minutes(15),
                                               .stopped = [this] { return m_stopped.load(); },
                                               .onCommit = listeners.onCommit});
    const OpenedRun opened = live ? showRecording(*run, {}, path) : failure(live.error());
    if (opened) {
        SessionStatus& status = (*run)->initialStatus;
        status.mode = Mode::Connected;
        status.playback = Playback::Finished;
        // Counts from the moment of connecting would soon be wrong.
        status.report.found.clear();
        status.notes = (*live)->takeNotes();
        status.live = std::make_shared<LiveStatus>((*live)->status());
    }
    listeners.opened(opened);
    for (bool goOn = opened.has_value(); goOn && !m_stopped;) {
        const Result<> recorded = (*live)->advance();
        LiveStatus status = (*live)->status();
        if (!recorded) {
            status.fault = recorded.error();
            status.ended = true;
            goOn = false;
        }
        listeners.polled(status, (*live)->takeNotes());
    }
}

} // namespace yarnscope
