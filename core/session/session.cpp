#include "core/session/session.h"

#include "core/session/explainer.h"
#include "core/session/frame_pump.h"
#include "core/session/live/live_source.h"
#include "core/session/source_driver.h"
#include "core/session/teaching/retake.h"

#include <QThreadPool>

#include <atomic>
#include <utility>

namespace yarnscope {

namespace {

SourceDriver::Order startRunning(std::optional<Millis> until)
{
    return [until](SimulatedRun& run) {
        run.run(until);
        return Result<>{};
    };
}

} // namespace

class Session::Private {
public:
    using Opener = std::function<OpenedRun(const CommitListener&)>;

    explicit Private(Session& session) : m_session(session)
    {
        connect(&m_pump, &FramePump::frameReady, &session, &Session::frameReady);
        connect(&m_pump, &FramePump::failed, &session, &Session::failed);
        connect(&m_pump, &FramePump::answered, &session, [this] { announceIfSettled(); });
        connect(&m_explainer, &Explainer::idle, &session, [this] { announceIfSettled(); });
        connect(&m_source, &SourceDriver::failed, &session, &Session::failed);
        connect(&m_source, &SourceDriver::reported, &session, [this](const auto& report) { takeReport(report); });
    }

    ~Private() { ++m_ticket; }

    [[nodiscard]] const SessionStatus& status() const { return m_status; }
    [[nodiscard]] const FramePump& pump() const { return m_pump; }
    [[nodiscard]] Explainer& explainer() { return m_explainer; }

    [[nodiscard]] bool isSettled() const
    {
        return !m_status.loading && m_status.playback != Playback::Running && m_source.isUpToDate() &&
               m_pump.isUpToDate() && m_explainer.isIdle();
    }

    void open(Opener opener, Start start, std::optional<double> speed = {})
    {
        retire(m_connecting);
        m_jobs.start([this, opener = std::move(opener), start, speed, ticket = ++m_ticket] {
            deliver(opener(commitListener()), ticket, start, speed);
        });
        m_status.importProgress.reset();
        m_status.loading = true;
        emit m_session.statusChanged();
    }

    void openInputs(const InputRequest& request, Start start)
    {
        const auto goOn = [this, ticket = m_ticket + 1](std::optional<double> fraction) {
            if (fraction) {
                QMetaObject::invokeMethod(
                    &m_pump, [=, this] { takeImportProgress(ticket, *fraction); }, Qt::QueuedConnection);
            }
            return ticket == m_ticket;
        };
        open([request, goOn](const CommitListener& onCommit) { return openRun(request, onCommit, goOn); }, start);
    }

    void connectTo(const ClusterRequest& request)
    {
        retire(m_connecting);
        const int ticket = ++m_ticket;
        const auto polled = [this, ticket](const LiveStatus& live, const std::vector<Notice>& notes) {
            QMetaObject::invokeMethod(&m_pump, [=, this] { takePoll(ticket, live, notes); }, Qt::QueuedConnection);
        };
        m_connecting = std::make_shared<LiveSource>(
            request, LiveSource::Listeners{
                         .opened = [this, ticket](const OpenedRun& run) { deliver(run, ticket, Start::Paused, {}); },
                         .polled = polled,
                         .onCommit = commitListener()});
        m_status.importProgress.reset();
        m_status.loading = true;
        emit m_session.statusChanged();
    }

    void restart(Start start)
    {
        if (m_run && m_status.seed) {
            open([run = m_run](const CommitListener& onCommit) { return rerun(*run, onCommit); }, start,
                 m_status.mode == Mode::Simulated ? std::optional(m_status.speed) : std::nullopt);
        }
    }

    void retake(const Retake& retake)
    {
        if (m_status.mode != Mode::Simulated) {
            return;
        }
        const auto opener = [this, run = m_run, retake, ticket = m_ticket + 1](const CommitListener& onCommit) {
            OpenedRun fresh = retake.inputs ? openRun(*retake.inputs, onCommit) : rerun(*run, onCommit);
            return fresh.and_then([&](const std::shared_ptr<OpenRun>& opened) {
                return catchUp(*opened, retake, [&] { return ticket == m_ticket; }).map([&] { return opened; });
            });
        };
        const bool isOwnSpeed = m_status.speed == m_run->initialStatus.speed;
        open(opener, Start::Paused, isOwnSpeed ? std::nullopt : std::optional(m_status.speed));
    }

    void keepUnsaved()
    {
        if (m_run && m_run->folder) {
            m_run->folder->keep();
            send([](SimulatedRun& run) {
                run.keepRecording();
                return Result<>{};
            });
        }
    }

    void cancelOpen()
    {
        ++m_ticket;
        retire(m_connecting);
        if (std::exchange(m_status.loading, false)) {
            emit m_session.statusChanged();
            announceIfSettled();
        }
    }

    void close()
    {
        ++m_ticket;
        retire(m_connecting);
        install(nullptr);
        emit m_session.closed();
        emit m_session.statusChanged();
    }

    void setSpeed(double speed)
    {
        if (m_status.mode == Mode::Simulated) {
            m_status.speed = speed >= 1 ? speed : 1;
            sendSpeed();
            emit m_session.statusChanged();
        }
    }

    /// The status shows `expected` at once, so that a button does not wait for the source to answer.
    void play(Playback expected, SourceDriver::Order order)
    {
        if (m_status.playback != Playback::Finished && send(std::move(order))) {
            m_status.playback = expected;
            emit m_session.statusChanged();
        }
    }

    bool send(SourceDriver::Order order, std::function<void()> then = {})
    {
        if (m_status.mode == Mode::Simulated) {
            m_source.send(std::move(order), std::move(then));
        }
        return m_status.mode == Mode::Simulated;
    }

    void saveAs(const std::string& path)
    {
        const auto saved = [this, path, run = std::weak_ptr(m_run)] {
            if (m_run && run.lock() == m_run) {
                m_status.path = path;
                m_savedUpTo = m_status.recorded.end;
                // The next poll may be so far off that it finds the watch unsaved again.
                m_status.unsaved = m_status.unsaved && !m_live;
                emit m_session.statusChanged();
                emit m_session.saved();
            }
        };
        if (m_status.mode == Mode::Replay || m_status.mode == Mode::Connected) {
            m_pump.saveCopy(path, saved);
        } else {
            send([path](SimulatedRun& run) { return run.save(path); }, saved);
        }
    }

    template <class Value>
    void wish(Value FrameRequest::* part, const Value& value)
    {
        FrameRequest request = m_pump.request();
        request.*part = value;
        m_pump.setRequest(std::move(request));
    }

private:
    /// Commits go to the session, since a writer may outlive the pump while both are being destroyed.
    CommitListener commitListener()
    {
        return [session = &m_session, pump = &m_pump] {
            QMetaObject::invokeMethod(session, [pump] { pump->recordingGrew(); }, Qt::QueuedConnection);
        };
    }

    /// From any thread.
    void deliver(const OpenedRun& run, int ticket, Start start, std::optional<double> speed)
    {
        const auto finish = [=, this] {
            if (ticket == m_ticket) {
                finishOpening(run, start, speed);
            }
        };
        QMetaObject::invokeMethod(&m_pump, finish, Qt::QueuedConnection);
    }

    /// It may take a moment to end, which the GUI thread must not wait for.
    void retire(std::shared_ptr<LiveSource>& source)
    {
        if (source) {
            source->stop();
            m_jobs.start([old = std::exchange(source, nullptr)] { old->wait(); });
        }
    }

    void takeImportProgress(int ticket, double fraction)
    {
        constexpr double visibleStep = 0.005;
        if (ticket == m_ticket && m_status.loading && fraction >= m_status.importProgress.value_or(-1) + visibleStep) {
            m_status.importProgress = fraction;
            emit m_session.statusChanged();
        }
    }

    void takePoll(int ticket, const LiveStatus& live, const std::vector<Notice>& notes)
    {
        if (ticket == m_liveTicket && m_live) {
            m_status.live = std::make_shared<LiveStatus>(live);
            m_status.recorded.end = live.lastSeen;
            // A glance is not worth a question on closing.
            m_status.unsaved = live.lastSeen - m_savedUpTo > std::chrono::minutes(1);
            m_status.warnings.insert(m_status.warnings.end(), notes.begin(), notes.end());
            emit m_session.statusChanged();
        }
    }

    void install(const std::shared_ptr<OpenRun>& run)
    {
        retire(m_live);
        m_live = std::exchange(m_connecting, nullptr);
        m_liveTicket = m_ticket;
        m_run = run;
        m_status = run ? run->initialStatus : SessionStatus{};
        m_savedUpTo = m_status.recorded.end;
        m_source.setRun(run);
        m_pump.setRun(run);
        m_explainer.setRun(run);
        wish(&FrameRequest::cursor, {});
        wish(&FrameRequest::selection, {});
        wish(&FrameRequest::search, {});
        emit m_session.runReplaced();
    }

    void finishOpening(const OpenedRun& run, Start start, std::optional<double> speed)
    {
        m_status.loading = false;
        if (!run) {
            emit m_session.statusChanged();
            emit m_session.openFailed(run.error());
            announceIfSettled();
            return;
        }
        install(*run);
        m_status.speed = speed.value_or(m_status.speed);
        sendSpeed();
        if (start == Start::Running && send(startRunning({}))) {
            m_status.playback = Playback::Running;
        }
        emit m_session.opened();
        emit m_session.statusChanged();
    }

    void sendSpeed()
    {
        send([speed = m_status.speed](SimulatedRun& run) {
            run.setSpeed(speed);
            return Result<>{};
        });
    }

    void takeReport(const SimulatedRun::Report& report)
    {
        if (m_source.isUpToDate()) {
            m_status.playback = report.playback;
        }
        m_status.recorded.end = report.now;
        m_status.progress = report.progress;
        m_status.unsaved = report.unsaved;
        m_status.warnings = report.warnings;
        m_status.changes = report.changes;
        emit m_session.statusChanged();
        announceIfSettled();
    }

    void announceIfSettled()
    {
        if (isSettled()) {
            emit m_session.settled();
        }
    }

    Session& m_session;
    SessionStatus m_status;
    std::shared_ptr<OpenRun> m_run;
    /// Tells the latest opening from those that it has overtaken.
    std::atomic<int> m_ticket = 0;
    FramePump m_pump;
    SourceDriver m_source;
    Explainer m_explainer;
    /// The cluster that is open, and the one that is to take its place.
    std::shared_ptr<LiveSource> m_live;
    std::shared_ptr<LiveSource> m_connecting;
    int m_liveTicket = 0;
    Millis m_savedUpTo{};
    /// It is last, so that its jobs end before anything that they use.
    QThreadPool m_jobs;
};

Session::Session(QObject* parent) : QObject(parent), m_private(std::make_unique<Private>(*this)) {}

Session::~Session() = default;

const SessionStatus& Session::status() const
{
    return m_private->status();
}

FramePtr Session::frame() const
{
    return m_private->pump().frame();
}

bool Session::isSettled() const
{
    return m_private->isSettled();
}

bool Session::isFrameUpToDate() const
{
    return m_private->pump().isUpToDate();
}

Explainer& Session::explainer()
{
    return m_private->explainer();
}

void Session::open(const InputRequest& request, Start start)
{
    m_private->openInputs(request, start);
}

void Session::connectTo(const ClusterRequest& request)
{
    m_private->connectTo(request);
}

void Session::keepUnsaved()
{
    m_private->keepUnsaved();
}

void Session::cancelOpen()
{
    m_private->cancelOpen();
}

void Session::close()
{
    m_private->close();
}

void Session::run()
{
    m_private->play(Playback::Running, startRunning({}));
}

void Session::pause()
{
    m_private->play(Playback::Paused, &SimulatedRun::pause);
}

void Session::step()
{
    m_private->play(Playback::Paused, &SimulatedRun::step);
}

void Session::runUntil(Millis time)
{
    m_private->play(Playback::Running, startRunning(time));
}

void Session::restart(Start start)
{
    m_private->restart(start);
}

void Session::setSpeed(double speed)
{
    m_private->setSpeed(speed);
}

void Session::intervene(const Change& change)
{
    m_private->send([change](SimulatedRun& run) { return run.intervene(change); });
}

void Session::intervene(const Change& change, std::function<void(const Result<>&)> then)
{
    const auto outcome = std::make_shared<Result<>>();
    const auto order = [change, outcome](SimulatedRun& run) {
        *outcome = run.intervene(change);
        return Result<>{};
    };
    m_private->send(order, [outcome, then = std::move(then)] { then(*outcome); });
}

void Session::retake(const Retake& retake)
{
    m_private->retake(retake);
}

void Session::setStops(const std::vector<Millis>& stops)
{
    m_private->send([stops](SimulatedRun& run) {
        run.setStops(stops);
        return Result<>{};
    });
}

void Session::saveAs(const std::string& path)
{
    m_private->saveAs(path);
}

const FrameRequest& Session::request() const
{
    return m_private->pump().request();
}

void Session::setCursor(std::optional<Millis> time)
{
    m_private->wish(&FrameRequest::cursor, time);
}

void Session::setSelection(const Selection& selection)
{
    m_private->wish(&FrameRequest::selection, selection);
}

void Session::setSeries(const SeriesRequest& series)
{
    m_private->wish(&FrameRequest::series, series);
}

void Session::setTimeline(const TimelineRequest& timeline)
{
    m_private->wish(&FrameRequest::timeline, timeline);
}

void Session::setOverviewPixels(int pixels)
{
    m_private->wish(&FrameRequest::overviewPixels, pixels);
}

void Session::find(const std::string& text)
{
    m_private->wish(&FrameRequest::search, text);
}

} // namespace yarnscope
