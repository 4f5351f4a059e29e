#include "tests/benchmarks/window_times/stopwatch.h"

#include <QEventLoop>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThread>
#include <QTimer>

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace yarnscope {

using namespace Qt::StringLiterals;

namespace {

double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

QJsonObject spreadOf(std::vector<Lap> laps, double Lap::* clock)
{
    if (laps.empty()) {
        return {};
    }
    std::ranges::sort(laps, {}, clock);
    const auto at = [&](std::size_t percent) {
        return std::round(laps[std::min(laps.size() * percent / 100, laps.size() - 1)].*clock * 10) / 10;
    };
    return {{u"median"_s, at(50)}, {u"p95"_s, at(95)}, {u"most"_s, at(100)}};
}

void printLine(const QJsonObject& line)
{
    std::puts(QJsonDocument(line).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

} // namespace

Lap Lap::now()
{
    return {millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)};
}

Lap timeOf(const std::function<void()>& work)
{
    const Lap start = Lap::now();
    work();
    return Lap::now() - start;
}

void report(const char* name, const std::vector<Lap>& laps)
{
    printLine({{u"name"_s, QLatin1String(name)},
               {u"count"_s, static_cast<int>(laps.size())},
               {u"wall"_s, spreadOf(laps, &Lap::wall)},
               {u"processor"_s, spreadOf(laps, &Lap::processor)}});
}

void reportCount(const char* name, std::int64_t count)
{
    printLine({{u"name"_s, QLatin1String(name)}, {u"count"_s, qint64{count}}});
}

void Stopwatch::watch(QWidget* widget)
{
    m_watched = widget;
    m_paintings = 0;
    m_work = {};
    m_frames.clear();
    m_events.clear();
}

bool Stopwatch::notify(QObject* receiver, QEvent* event)
{
    if (QThread::currentThread() != thread()) {
        return QApplication::notify(receiver, event);
    }
    if (event->type() == QEvent::Paint) {
        ++m_paintings;
        m_painted = m_painted || receiver == m_watched || !m_watched;
    }
    if (std::exchange(m_inEvent, true)) {
        return QApplication::notify(receiver, event);
    }
    const Lap start = Lap::now();
    const bool handled = QApplication::notify(receiver, event);
    m_events.push_back(Lap::now() - start);
    m_work = m_work + m_events.back();
    if (std::exchange(m_painted, false)) {
        m_frames.push_back(std::exchange(m_work, {}));
    }
    m_inEvent = false;
    return handled;
}

void Stopwatch::waitUntil(const std::function<bool()>& done)
{
    processEvents();
    while (!done()) {
        processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void Stopwatch::waitFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace yarnscope
