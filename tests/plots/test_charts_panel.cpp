#include "tests/plots/made_frame.h"
#include "tests/support/registry.h"
#include "widgets/charts/chart_legend.h"
#include "widgets/charts/chart_picture.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/charts/chart_view.h"
#include "widgets/charts/charts_panel.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/lane_view.h"
#include "widgets/timeline/timeline_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTest>

namespace yarnscope::testing {

using namespace std::chrono_literals;

class TestChartsPanel : public QObject {
    Q_OBJECT

    struct Shown {
        explicit Shown(const MadeFrame& made = {}) : frame(made.frame()) { present(panel, state, frame); }

        [[nodiscard]] QPoint at(Millis time, double share) const
        {
            return {pixelOf(state, time), qRound(7 + ((1 - share) * (plot->height() - 14)))};
        }

        FramePtr frame;
        ViewState state;
        ChartsPanel panel{state};
        ChartView* usage = panel.findChild<ChartView*>(QStringLiteral("usageChart"));
        QWidget* plot = usage->findChild<QCustomPlot*>();
        ChartLegend* legend = usage->findChild<ChartLegend*>();
    };

private slots:
    void init() { applyTheme(ThemeKind::Light); }

    void paintsTheStack()
    {
        const Shown shown;
        QCOMPARE(colourAt(*shown.plot, shown.at(4min, 0.8)), theme().queue({.slot = 0}));
        QCOMPARE(colourAt(*shown.plot, shown.at(6min, 0.8)), theme().queue({.slot = 1}));
        QCOMPARE(colourAt(*shown.plot, shown.at(6min, 0.3)), theme().queue({.slot = 0}));
    }

    void savesAChartAsPixelsOrShapes()
    {
        const Shown shown;
        const QTemporaryDir folder;
        const auto save = [&](const char* name) {
            return pictureOfCharts(*shown.usage).save(folder.filePath(QLatin1String(name)));
        };
        const QPoint inside = shown.plot->pos() + shown.at(4min, 0.8);
        QCOMPARE(save("chart.png"), QString());
        QCOMPARE(QImage(folder.filePath(QStringLiteral("chart.png"))).pixelColor(inside), theme().queue({.slot = 0}));

        QCOMPARE(save("chart.svg"), QString());
        QFile drawing(folder.filePath(QStringLiteral("chart.svg")));
        QVERIFY(drawing.open(QIODevice::ReadOnly));
        const QByteArray text = drawing.readAll();
        QVERIFY(text.contains("fill=\"" + theme().queue({.slot = 0}).name().toLatin1()) && text.contains("GiB"));
        QImage drawn(shown.usage->size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(text).render(&painter);
        QCOMPARE(drawn.pixelColor(inside), theme().queue({.slot = 0}));
        QVERIFY(save("missing/chart.png").contains(u"cannot be written"));
    }

    void whatLeavesTheAxisIsCutOffInADrawingToo()
    {
        const Shown shown;
        auto* plot = shown.usage->findChild<QCustomPlot*>();
        shown.usage->grab();
        plot->yAxis->setRangeUpper(plot->yAxis->range().upper / 100);
        QImage drawn(shown.usage->size(), QImage::Format_RGB32);
        QPainter painter(&drawn);
        QSvgRenderer(pictureOfCharts(*shown.usage).drawing).render(&painter);
        const int x = pixelOf(shown.state, 6min);
        QCOMPARE(drawn.pixelColor(x, plot->y() + plot->axisRect()->top() + 2), theme().queue({.slot = 0}));
        QCOMPARE(drawn.pixelColor(x, 0), theme().surface);
    }

    void aGapStaysEmptyInEitherTheme()
    {
        MadeFrame made;
        for (const QueueId queue : {batchQueue, adhocQueue}) {
            made.setAmount(queue, Amount::Used, [](Millis t) { return t >= 6min && t < 7min ? unknownValue : 50; });
        }
        const Shown shown(made);
        for (const ThemeKind kind : {ThemeKind::Light, ThemeKind::Dark}) {
            applyTheme(kind);
            QApplication::processEvents();
            QCOMPARE(colourAt(*shown.plot, shown.at(358s, 0.2)), theme().queue({.slot = 0}));
            QCOMPARE(colourAt(*shown.plot, shown.at(362s, 0.2)), theme().surface);
            QCOMPARE(colourAt(*shown.plot, shown.at(418s, 0.2)), theme().surface);
        }
        movePointer(shown.plot, shown.at(390s, 0.5));
        QVERIFY(shown.legend->accessibleDescription().startsWith(QStringLiteral("root.batch: –")));
    }

    void agreesWithTheTimelineToThePixel()
    {
        MadeFrame made;
        made.timeline.groups[0].rows[1].spans = {ranSpan({}, adhocQueue, {}, 5min, 9min)};
        Shown shown(made);
        TimelinePanel timeline(shown.state);
        present(timeline, shown.state, shown.frame);
        auto* lanes = timeline.findChild<LaneView*>();
        const auto firstOfAdhoc = [](QWidget* view, int y) {
            const QImage picture = view->grab().toImage();
            int x = 0;
            while (x < picture.width() && picture.pixelColor(x, y) != theme().queue({.slot = 1})) {
                ++x;
            }
            return x;
        };
        for (const TimeRange range : {TimeRange{0s, 10min}, {287s, 313s}, {100s, 333s}, {299s, 371s}, {3s, 307s}}) {
            shown.state.setVisibleRange(range);
            QCOMPARE(firstOfAdhoc(lanes, lanes->pointOf(1, {}).y()), pixelOf(shown.state, 5min));
            QCOMPARE(firstOfAdhoc(shown.plot, shown.at({}, 0.8).y()), pixelOf(shown.state, 5min));
        }
    }

    void aKillStandsWhereItHappened()
    {
        MadeFrame made;
        made.count(batchQueue, Tally::Killed, 2min, 4);
        made.count(batchQueue, Tally::Warned, 2min, 1);
        const Shown shown(made);
        auto* plot = shown.panel.findChild<ChartView*>(QStringLiteral("preemptionChart"))->findChild<QCustomPlot*>();
        QCOMPARE(colourAt(*plot, {pixelOf(shown.state, 122s), plot->height() - 12}), theme().preemption);
        QCOMPARE(colourAt(*plot, {pixelOf(shown.state, 128s), plot->height() - 12}), theme().surface);
    }

    void theLegendFollowsThePointer()
    {
        const Shown shown;
        QVERIFY(shown.legend->accessibleDescription().startsWith(u"root.batch: 60 GiB\nroot.adhoc: 40 GiB"));
        movePointer(shown.plot, shown.at(1min, 0.5));
        QVERIFY(shown.legend->accessibleDescription().startsWith(u"root.batch: 100 GiB\nroot.adhoc: 0 GiB"));
        QVERIFY(toolTipAt(shown.plot, shown.at(1min, 0.5)).contains(u"root.batch guarantee: 60 GiB"));
    }

    void aClickInTheLegendSelectsAndDeselects()
    {
        const Shown shown;
        QTest::mouseClick(shown.legend, Qt::LeftButton, {}, shown.legend->placeOf(adhocQueue).center());
        QVERIFY(shown.state.selection() == Selection(adhocQueue));
        QCOMPARE(colourAt(*shown.plot, shown.at(8min, 0.2)), theme().queue({.slot = 1}));
        QTest::mouseClick(shown.legend, Qt::LeftButton, {}, shown.legend->placeOf(adhocQueue).center());
        QVERIFY(shown.state.selection() == Selection());
    }

    void aClickInThePlotMovesThePlayhead()
    {
        const Shown shown;
        QTest::mouseClick(shown.plot, Qt::LeftButton, {}, shown.at(5min, 0.5));
        QCOMPARE(shown.state.playhead(), 5min);
        QVERIFY(!shown.state.followsLive());
    }

    void pendingIsATabOrAChartOfItsOwn()
    {
        MadeFrame made;
        made.setAmount(adhocQueue, Amount::Pending, [](Millis) { return 7; });
        Shown shown(made);
        auto* tabs = shown.usage->findChild<QTabBar*>();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QCOMPARE(shown.usage->chart().series[1].values[0], 7 * gibibyte);
        shown.panel.resize(850, 500);
        const auto* waiting = shown.panel.findChild<ChartView*>(QStringLiteral("waitingChart"));
        QVERIFY(waiting->isVisible());
        QCOMPARE(waiting->chart().series[1].values[0], 7 * gibibyte);
        QCOMPARE(shown.usage->chart().series[0].values[0], 100 * gibibyte);
    }

    void asksForTheChosenTypeAndForNothingWhileHidden()
    {
        MadeFrame made;
        made.cluster.types.names.emplace_back("yarn.io/gpu");
        Shown shown(made);
        const QSignalSpy asked(&shown.panel, &ChartsPanel::requestChanged);
        QTest::keyClick(shown.panel.findChild<QComboBox*>(), Qt::Key_End);
        QCOMPARE(shown.panel.request().resourceType, 2U);
        QVERIFY(shown.panel.request().viewport.pixels > 0);
        shown.panel.hide();
        QCOMPARE(shown.panel.request().viewport.pixels, 0);
        QCOMPARE(asked.size(), 2);
    }

    void copiesTheMarkedRangeAsATable()
    {
        Shown shown;
        shown.state.setMarkedRange(TimeRange{298s, 301s});
        QTest::keyClick(shown.plot, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(
            QGuiApplication::clipboard()->text().endsWith(u"(MiB)\n00:04:58.000\t00:05:00.000\t102400\t0\t61440\t0\n"
                                                          "00:05:00.000\t00:05:02.000\t61440\t40960\t61440\t0\n"));
    }

    void paintsNothingForAFrameWithoutNews()
    {
        Shown shown;
        QCOMPARE(paintsCausedBy(shown.panel, [&] { shown.panel.setFrame(std::make_shared<Frame>(*shown.frame)); }), 0);
        QVERIFY(paintsCausedBy(shown.panel, [&] { shown.panel.setFrame(MadeFrame().frame()); }) > 0);
    }

    void movingACursorCostsNoReplot()
    {
        Shown shown;
        QApplication::processEvents();
        const QSignalSpy replots(static_cast<QCustomPlot*>(shown.plot), &QCustomPlot::afterReplot);
        QVERIFY(paintsCausedBy(shown.panel, [&] { shown.state.setHoverTime(1min); }) > 0);
        QCOMPARE(replots.size(), 0);
    }
};

YARNSCOPE_TEST(TestChartsPanel)

} // namespace yarnscope::testing

#include "test_charts_panel.moc"
