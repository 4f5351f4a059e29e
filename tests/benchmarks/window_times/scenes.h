#pragma once

#include "app/window/main_window.h"
#include "tests/benchmarks/window_times/stopwatch.h"

/// What is done in the window and timed. Each prints its figures with report().
namespace yarnscope {

struct TimedWindow {
    Stopwatch& clock;
    MainWindow& window;

    /// Handles what is queued, and the painting that this asks for.
    static void paint();
    /// Until the reader has answered all that was asked, and that is painted. Explanations may still be under way.
    void draw() const;
    /// Until the session is at rest, and all that it brought is painted.
    void settle() const;
    /// Until the first frame is painted. Ends the program if the file does not open.
    void open(const QString& path, Session::Start start = Session::Start::Paused) const;
    /// Of the cluster at the playhead, so that the figures say what they were measured on.
    void reportSize() const;
};

/// Opens it, pans and zooms, seeks, sorts and filters, and then leaves the window alone.
void exploreRecording(const TimedWindow& ui, const QString& recording);
/// Runs it flat out to that time.
void runFlatOut(const TimedWindow& ui, const QString& scenario, Millis until);
/// Opens rounds all over it, out of order: at once, and again when the last has become exact.
void openPastRounds(const TimedWindow& ui, const QString& recording);
/// Steps through rounds on a cluster with so many parents of 40 leaf queues each.
void stepThroughRounds(const TimedWindow& ui, int parents);

} // namespace yarnscope
