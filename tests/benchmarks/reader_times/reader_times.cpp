// Times the reader thread's answers on a recording, and prints them in milliseconds as one JSON object.

#include "core/session/frame_builder.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>
#include <random>

namespace yarnscope {
namespace {

using namespace std::chrono_literals;

constexpr int pixels = 1700;

class ReaderTimes {
public:
    explicit ReaderTimes(const std::string& path)
    {
        QElapsedTimer clock;
        clock.start();
        m_builder.emplace(path);
        m_request = {.series = {.viewport = {.pixels = pixels}},
                     .timeline = {.viewport = {.pixels = pixels}, .rows = {.count = 250}},
                     .overviewPixels = pixels};
        ask();
        m_figures[u"open"] = static_cast<double>(clock.elapsed());
        m_recorded = m_builder->reader().recorded();
        m_figures[u"containers"] = qint64{m_builder->reader().head().queues.at(0).totals.allocated};
    }

    QJsonObject run()
    {
        seek();
        panAndZoom(u"racks");
        for (const auto& [rack, nodes] : nodesByRack(m_builder->reader().head().nodes)) {
            m_request.timeline.rows.openRacks.emplace_back(rack);
        }
        panAndZoom(u"nodes");
        m_request.timeline.rows.grouping = Grouping::ByApplication;
        panAndZoom(u"applications");
        return m_figures;
    }

private:
    double ask()
    {
        QElapsedTimer clock;
        clock.start();
        if (const Result<FramePtr> frame = m_builder->build(m_request); !frame) {
            throw StorageFailure(frame.error().text);
        }
        return static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }

    Millis randomMoment() { return m_recorded.start + Millis(m_random() % (m_recorded.length().count() + 1)); }

    void note(QStringView name, std::vector<double> times)
    {
        std::ranges::sort(times);
        m_figures[name] = QJsonObject{{QStringLiteral("median"), times[times.size() / 2]},
                                      {QStringLiteral("p95"), times[times.size() * 95 / 100]},
                                      {QStringLiteral("worst"), times.back()}};
    }

    void seek()
    {
        std::vector<double> times;
        for (int turn = 0; turn < 40; ++turn) {
            m_request.cursor = randomMoment();
            times.push_back(ask());
        }
        note(u"seek", times);
    }

    /// From the whole recording down to a few seconds, with a few steps sideways at each scale.
    void panAndZoom(QStringView name)
    {
        std::vector<double> times;
        const Millis centre = randomMoment();
        for (Millis length = m_recorded.length() + 5s; length >= 5s; length = length * 2 / 3) {
            for (int step = 0; step < 4; ++step) {
                const Millis start = centre - length / 2 + length * step / 20;
                m_request.timeline.viewport.range = TimeRange{start, start + length};
                times.push_back(ask());
            }
        }
        note(name, times);
    }

    std::optional<FrameBuilder> m_builder;
    FrameRequest m_request;
    TimeRange m_recorded;
    std::mt19937_64 m_random{1};
    QJsonObject m_figures;
};

} // namespace
} // namespace yarnscope

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    if (argc != 2) {
        std::fputs("Usage: reader_times RECORDING\n", stderr);
        return 2;
    }
    try {
        std::puts(QJsonDocument(yarnscope::ReaderTimes(argv[1]).run()).toJson(QJsonDocument::Compact).constData());
        return 0;
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s: %s\n", argv[1], fault.what());
        return 2;
    }
}
