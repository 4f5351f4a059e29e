// Measures what the charts and the timeline cost the GUI thread: first while a simulation runs flat out, then while
// the finished run is zoomed and panned. Usage: frame_times FILE... [--nodes SPEC] [--set KEY=VALUE]... [--size WxH]

#include "core/session/session.h"
#include "core/wording/notices.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_state.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/timeline_panel.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QTextStream>
#include <QVBoxLayout>

namespace yarnscope {

namespace {

class Samples {
public:
    void measure(const std::function<void()>& work)
    {
        QElapsedTimer timer;
        timer.start();
        work();
        m_milliseconds.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    void report(const char* name)
    {
        std::ranges::sort(m_milliseconds);
        const auto at = [this](std::size_t percent) {
            return m_milliseconds[(m_milliseconds.size() - 1) * percent / 100];
        };
        QTextStream(stdout) << QString::asprintf("%-46s %6zu %8.1f %8.1f %8.1f\n", name, m_milliseconds.size(), at(50),
                                                 at(95), at(100));
        m_milliseconds.clear();
    }

private:
    std::vector<double> m_milliseconds;
};

class FrameTimes : public QWidget {
public:
    explicit FrameTimes(QSize size)
    {
        QVBoxLayout* layout = stackIn(*this, {m_charts, m_timeline});
        layout->setStretch(0, 1);
        layout->setStretch(1, 1);
        connect(m_charts, &ChartsPanel::requestChanged, this, [this] { m_session.setSeries(m_charts->request()); });
        connect(m_timeline, &TimelinePanel::requestChanged, this, [this] {
            m_session.setTimeline(m_timeline->request());
            m_session.setOverviewPixels(m_timeline->overviewPixels());
        });
        connect(&m_session, &Session::frameReady, this, &FrameTimes::paintFrame);
        resize(size);
        show();
    }

    /// The panels refer to the session and the state, which would otherwise go first.
    ~FrameTimes() override
    {
        m_session.disconnect();
        delete m_charts;
        delete m_timeline;
    }

    bool simulate(const InputRequest& inputs)
    {
        QEventLoop loop;
        connect(&m_session, &Session::opened, &loop, [&] { loop.exit(0); });
        connect(&m_session, &Session::openFailed, &loop, [&](const Notice& error) {
            QTextStream(stderr) << describe(error) << '\n';
            loop.exit(1);
        });
        m_session.open(inputs, Session::Start::Paused);
        if (loop.exec() != 0) {
            return false;
        }
        m_session.runUntil(std::chrono::years(1));
        settle();
        QTextStream(stdout) << QString::asprintf("%-46s %6s %8s %8s %8s\n", "ms", "frames", "median", "95%", "most");
        m_painting.report("flat out: paint");
        return true;
    }

    /// Zooms from the whole run down to a few seconds of its busiest time, and pans at each step.
    void explore(const char* name, Grouping grouping, RowSize size)
    {
        auto* lanes = m_timeline->findChild<LaneView*>();
        lanes->setGrouping(grouping);
        lanes->setRowSize(size);
        m_state.showWholeRun();
        settle();
        m_painting = {};
        const std::shared_ptr<const SeriesSet> run = m_session.frame()->overview;
        const std::vector<AmountColumn>& used = run->cluster.of(Amount::Used);
        const Millis busiest = run->timeOf(std::ranges::max_element(used, {}, &AmountColumn::mean) - used.begin());
        Samples waiting;
        for (int step = 0; m_state.visibleRange().length() > std::chrono::seconds(5); ++step) {
            const TimeRange view = m_state.visibleRange();
            waiting.measure([&] {
                if (step % 3 == 0) {
                    m_state.zoom(0.8, busiest);
                } else {
                    m_state.pan(view.length() / (step % 3 == 1 ? 10 : -10));
                }
                settle();
            });
        }
        m_painting.report((std::string(name) + ": paint").c_str());
        waiting.report((std::string(name) + ": until detailed").c_str());
    }

private:
    void paintFrame(const FramePtr& frame)
    {
        m_painting.measure([&] {
            m_state.setExtent(frame->recorded);
            m_charts->setFrame(frame);
            m_timeline->setFrame(frame);
            repaint();
        });
    }

    void settle()
    {
        while (!m_session.isSettled()) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    Session m_session;
    ViewState m_state;
    ChartsPanel* m_charts = new ChartsPanel(m_state);
    TimelinePanel* m_timeline = new TimelinePanel(m_state);
    Samples m_painting;
};

std::vector<std::string> asStdStrings(const QStringList& texts)
{
    std::vector<std::string> strings;
    std::ranges::transform(texts, std::back_inserter(strings), &QString::toStdString);
    return strings;
}

int measureFrameTimes()
{
    const auto option = [](const char* name, const char* fallback = "") {
        return QCommandLineOption(QLatin1String(name), {}, QStringLiteral("value"), QLatin1String(fallback));
    };
    QCommandLineParser parser;
    parser.addOptions({option("nodes"), option("set"), option("size", "1400x800")});
    parser.process(*QCoreApplication::instance());
    const QString size = parser.value(option("size"));

    applyTheme(ThemeKind::Dark);
    FrameTimes times({size.section(u'x', 0, 0).toInt(), size.section(u'x', 1).toInt()});
    if (!times.simulate({.files = asStdStrings(parser.positionalArguments()),
                         .nodes = parser.value(option("nodes")).toStdString(),
                         .settings = asStdStrings(parser.values(option("set")))})) {
        return 2;
    }
    times.explore("by node, summary", Grouping::ByNode, RowSize::Summary);
    times.explore("by node, compact", Grouping::ByNode, RowSize::Compact);
    times.explore("by node, large", Grouping::ByNode, RowSize::Large);
    times.explore("by application, compact", Grouping::ByApplication, RowSize::Compact);
    return 0;
}

} // namespace

} // namespace yarnscope

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    return yarnscope::measureFrameTimes();
}
