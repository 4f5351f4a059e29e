#pragma once

#include "core/formats/inputs/inputs.h"
#include "core/session/frame.h"
#include "core/session/frame_request.h"
#include "core/session/status.h"

#include <QObject>

#include <functional>
#include <memory>

namespace yarnscope {

class Explainer;
struct ClusterRequest;
struct Retake;

/// One open simulation or recording, and the threads behind it. Use it from the GUI thread: every call returns at
/// once, and signals come later on that thread. A call that makes no sense in the present mode does nothing.
///
/// Frames are pulled: at most one request is in flight, the latest wishes win, at most 25 frames a second follow a
/// running simulation, and none comes while nothing changes.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Start : std::uint8_t { Running, Paused };

    explicit Session(QObject* parent = nullptr);
    ~Session() override;

    [[nodiscard]] const SessionStatus& status() const;
    /// The latest; null until the first after opened().
    [[nodiscard]] FramePtr frame() const;
    /// The source is at rest, frame() is the complete answer to all that was asked, and the explainer is idle.
    [[nodiscard]] bool isSettled() const;
    /// Only the second of those.
    [[nodiscard]] bool isFrameUpToDate() const;
    /// It works on whatever is open.
    [[nodiscard]] Explainer& explainer();

    /// Simulates the inputs, at the scenario's own speed, or replays them if they are one recording. It ends in
    /// opened() or openFailed(), unless a later open(), cancelOpen() or close() overtakes it.
    void open(const InputRequest& request, Start start = Start::Running);
    /// Watches a real cluster. It ends like open(), once the past and the first poll have been recorded.
    void connectTo(const ClusterRequest& request);
    void cancelOpen();
    void close();

    void run();
    void pause();
    /// Pauses after the next millisecond in which the scheduler decides something.
    void step();
    /// Runs flat out to that time or to the end, and pauses. In a replay, use setCursor().
    void runUntil(Millis time);
    /// Runs the same scenario and seed afresh, without the user's changes, at the same speed. It ends in opened().
    /// The replay of a simulation is run again from the inputs that it embeds.
    void restart(Start start = Start::Running);
    /// Runs it afresh to a time, with some of the user's changes, and pauses. It ends like open().
    void retake(const Retake& retake);
    void setSpeed(double speed);
    /// The open simulation pauses at each of these times, which are in order. runUntil() and step() pass them.
    void setStops(const std::vector<Millis>& stops);

    /// Changes the simulated cluster now, and keeps the change in the recording. A refusal comes as failed().
    /// New work revives a finished run, which is then Paused.
    void intervene(const Change& change);
    /// The same, but the outcome goes to `then`, so that a form can show a refusal beside its field.
    void intervene(const Change& change, std::function<void(const Result<>&)> then);

    /// Writes all so far to one file, which appears whole or not at all. It ends in failed(), or in saved() if
    /// that run is still open.
    void saveAs(const std::string& path);
    /// The temporary recording of what is open will outlast it, to be offered at the next start.
    void keepUnsaved();

    /// Opening resets the cursor, the selection and the search. The other wishes stay.
    [[nodiscard]] const FrameRequest& request() const;
    void setCursor(std::optional<Millis> time);
    void setSelection(const Selection& selection);
    void setSeries(const SeriesRequest& series);
    void setTimeline(const TimelineRequest& timeline);
    void setOverviewPixels(int pixels);
    /// Looks for ids, names, users, hosts and queues; the answer is Frame::matches. Empty text ends the search.
    void find(const std::string& text);

signals:
    /// It comes before opened() and closed(). What holds answers and follows the playhead or the selection forgets
    /// the old run here, so that no view can make it ask the new run about the old one.
    void runReplaced();
    /// status() is that of the new run, and ids of the old one mean nothing any more.
    void opened();
    /// What was open stays open.
    void openFailed(const yarnscope::Notice& error);
    void closed();
    void saved();
    /// A save or a change was refused, or the recording could not be written or read.
    void failed(const yarnscope::Notice& error);
    void statusChanged();
    void frameReady(const yarnscope::FramePtr& frame);
    /// isSettled() has become true.
    void settled();

private:
    class Private;
    std::unique_ptr<Private> m_private;
};

} // namespace yarnscope
