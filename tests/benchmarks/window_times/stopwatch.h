#pragma once

#include <QApplication>
#include <QPointer>
#include <QWidget>

#include <functional>
#include <vector>

namespace yarnscope {

/// Milliseconds on the wall, and those of them in which the calling thread ran.
struct Lap {
    double wall = 0;
    double processor = 0;

    static Lap now();

    friend Lap operator-(Lap a, Lap b) { return {a.wall - b.wall, a.processor - b.processor}; }
    friend Lap operator+(Lap a, Lap b) { return {a.wall + b.wall, a.processor + b.processor}; }
};

Lap timeOf(const std::function<void()>& work);

/// Prints one line of JSON with the count, and the median, the 95th percentile and the most on either clock.
void report(const char* name, const std::vector<Lap>& laps);
/// The same for a figure that is no time.
void reportCount(const char* name, std::int64_t count);

/// Times all that the GUI thread does. A frame is that work from one painting of the watched widget to the end of the
/// next, so it includes input, layout, taking in the session's frames, all other views and the flush to the display.
class Stopwatch : public QApplication {
public:
    using QApplication::QApplication;

    /// Starts afresh. Null stands for any widget.
    void watch(QWidget* widget);
    [[nodiscard]] const std::vector<Lap>& frames() const { return m_frames; }
    /// One for each event that the thread took from its queue.
    [[nodiscard]] const std::vector<Lap>& events() const { return m_events; }
    /// Of any widget.
    [[nodiscard]] int paintings() const { return m_paintings; }

    bool notify(QObject* receiver, QEvent* event) override;

    static void waitUntil(const std::function<bool()>& done);
    static void waitFor(std::chrono::milliseconds time);

private:
    QPointer<QWidget> m_watched;
    bool m_inEvent = false;
    bool m_painted = false;
    int m_paintings = 0;
    Lap m_work;
    std::vector<Lap> m_frames;
    std::vector<Lap> m_events;
};

} // namespace yarnscope
