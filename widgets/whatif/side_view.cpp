#include "widgets/whatif/side_view.h"

#include "core/wording/names.h"
#include "core/wording/units.h"
#include "core/wording/whatif/figure_words.h"
#include "widgets/charts/chart_plot.h"
#include "widgets/common/label.h"
#include "widgets/common/painting.h"
#include "widgets/common/time_keys.h"
#include "widgets/common/time_pointer.h"
#include "widgets/common/view_state.h"
#include "widgets/timeline/time_ruler.h"

#include <numeric>

namespace yarnscope {

namespace {

using UsageColumns = std::vector<double> whatif::UsageSeries::Queue::*;

void addColumns(std::vector<double>& sums, const std::vector<double>& columns)
{
    std::ranges::transform(sums, columns, sums.begin(), std::plus{});
}

ChartData stackOf(const whatif::RunOutcome& run, UsageColumns columns, const ShownVariant& shown,
                  const std::vector<std::string>& queues, bool withOthers)
{
    const whatif::UsageSeries& usage = run.series;
    ChartData chart{
        .start = usage.start, .step = usage.step, .columns = usage.columns, .end = run.end, .resourceType = 0};
    const auto add = [&](const QString& name, const QString& fullName, const QColor& colour) {
        chart.series.push_back({.name = name,
                                .fullName = fullName,
                                .colour = colour,
                                .shape = Shape::Stacked,
                                .values = std::vector<double>(usage.columns)});
    };
    for (const std::string& path : queues) {
        // With its root in front, no spreadsheet takes a copied heading for a formula.
        add(whatif::shortPath(path), inOneLine(path), theme().queue(shown.colourOf(path)));
    }
    if (withOthers) {
        add(SideView::tr("other"), SideView::tr("other"), theme().other);
    }
    for (const auto& [path, queue] : usage.queues) {
        addColumns(chart.series.at(std::ranges::find(queues, path) - queues.begin()).values, queue.*columns);
    }
    return chart;
}

double highestOfStack(const ChartData& chart)
{
    double highest = 0;
    for (std::size_t column = 0; column < chart.columns; ++column) {
        double sum = 0;
        for (const ChartSeries& series : chart.series) {
            sum += series.shape == Shape::Stacked ? series.values[column] : 0;
        }
        highest = std::max(highest, sum);
    }
    return highest;
}

QWidget* createChartCaption(const QString& text)
{
    auto* caption = new Label(text, TextStyle::Small, Label::Tone::Muted);
    caption->setElided();
    caption->setContentsMargins(16, 6, 0, 2);
    return caption;
}

} // namespace

/// The legend of both charts: what each queue holds and asks for at the cursor.
class SideView::QueueBars : public QWidget {
public:
    QueueBars(const ChartData& used, const ChartData& pending) : m_used(used), m_pending(pending) {}

    void fitRows() { setFixedHeight(rowHeight() * static_cast<int>(m_used.series.size())); }

    void setTime(Millis time)
    {
        m_column = time < m_used.end ? m_used.columnAt(time) : std::nullopt;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr int readingWidth = 176;
        const TimeScale scale = TimeScale::across(width(), {});
        const QFontMetrics metrics(themeFont(TextStyle::Small));
        int left = scale.left;
        for (const ChartSeries& series : m_used.series) {
            left = std::max(left, std::min(metrics.horizontalAdvance(series.name) + 38, width() / 3));
        }
        QPainter painter(this);
        for (std::size_t index = 0; index < m_used.series.size(); ++index) {
            const ChartSeries& series = m_used.series[index];
            const double used = m_column ? series.values[*m_column] : 0;
            const double pending = m_column ? m_pending.series[index].values[*m_column] : 0;
            const QRect row(0, rowHeight() * static_cast<int>(index), scale.right(), rowHeight());
            paintBox(painter, QRectF(16, row.center().y() - 3, 8, 8), series.colour, {}, 2);
            paintText(painter, QRect(30, row.top(), left - 34, row.height()), series.name, TextStyle::Small,
                      theme().text);

            const QRectF track(left, row.center().y() - 3, std::max(scale.right() - left - readingWidth, 20), 8);
            const auto upTo = [&](double amount) {
                return QRectF(track.topLeft(),
                              QSizeF(track.width() * std::min(amount / m_used.capacity, 1.0), track.height()));
            };
            paintBox(painter, track, theme().grid, {}, 3);
            if (pending >= 1) {
                paintBox(painter, upTo(used + pending), blend(theme().grid, series.colour, 0.35), {}, 3);
            }
            if (used >= 1) {
                paintBox(painter, upTo(used), series.colour, {}, 3);
            }
            const QString held = formatMemory(std::llround(used));
            paintText(painter, row.adjusted(qRound(track.right()) + 8, 0, 0, 0),
                      pending >= 1 ? SideView::tr("%1, %2 pending").arg(held, formatMemory(std::llround(pending)))
                                   : held,
                      TextStyle::Small, theme().muted, Qt::AlignRight);
        }
    }

private:
    static int rowHeight() { return QFontMetrics(themeFont(TextStyle::Small)).height() + 3; }

    const ChartData& m_used;
    const ChartData& m_pending;
    std::optional<std::size_t> m_column;
};

SideView::SideView(ViewState& state, QWidget* parent)
    : QWidget(parent),
      m_state(state),
      m_title(new Label({}, TextStyle::Strong)),
      m_reading(new Label({}, TextStyle::Small, Label::Tone::Muted)),
      m_bars(new QueueBars(m_used, m_pending)),
      m_usedPlot(addPlot(m_used, tr("Memory in use"))),
      m_pendingPlot(addPlot(m_pending, tr("Memory pending, with kills as bars")))
{
    m_title->setElided();
    m_reading->setObjectName("reading");
    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 0, 18, 2);
    header->addWidget(m_title, 1);
    header->addWidget(m_reading);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(1);
    layout->addLayout(header);
    layout->addWidget(m_bars);
    layout->addWidget(createChartCaption(m_usedPlot->accessibleName()));
    layout->addWidget(m_usedPlot, 4);
    layout->addWidget(createChartCaption(m_pendingPlot->accessibleName()));
    layout->addWidget(m_pendingPlot, 3);
    layout->addWidget(new TimeRuler(state));
    connect(&state, &ViewState::playheadChanged, this, &SideView::readAtCursor);
    connect(&state, &ViewState::hoverTimeChanged, this, &SideView::readAtCursor);
}

ChartPlot* SideView::addPlot(const ChartData& chart, const QString& description)
{
    auto* plot = new ChartPlot(m_state, chart, this);
    plot->setAccessibleName(description);
    auto* keys = new TimeKeys(m_state, plot);
    keys->offer(tr("Copy the chart as a table"), {Qt::CTRL | Qt::Key_C},
                [this, &chart] { QGuiApplication::clipboard()->setText(tableOf(chart, m_state.visibleRange())); });
    const auto* pointer = new TimePointer(m_state, plot, plot, TimePointer::Drag::Scrubs);
    connect(pointer, &TimePointer::doubleClicked, &m_state, &ViewState::showWholeRun);
    return plot;
}

SideView::Reach SideView::present(const QString& title, const whatif::RunOutcome& run, const ShownVariant& shown,
                                  const std::vector<std::string>& queues, Millis bin)
{
    m_title->setText(title);
    const bool withOthers =
        whatif::queuesOf(shown.comparison->baseline.runs, shown.variant().runs).size() > queues.size();
    m_used = stackOf(run, &whatif::UsageSeries::Queue::used, shown, queues, withOthers);
    m_pending = stackOf(run, &whatif::UsageSeries::Queue::pending, shown, queues, withOthers);
    m_pending.columnsPerBin = std::max<std::int64_t>(bin / m_pending.step, 1);
    ChartSeries kills{.name = tr("killed"),
                      .fullName = tr("killed"),
                      .colour = theme().preemption,
                      .shape = Shape::SolidBars,
                      .measure = Measure::Total,
                      .values = std::vector<double>(m_pending.columns)};
    for (const auto& [path, queue] : run.series.queues) {
        addColumns(kills.values, queue.killed);
    }
    Reach reach{.used = static_cast<double>(run.series.capacity), .pending = highestOfStack(m_pending)};
    for (const ChartPoint& point : pointsOf(m_pending, kills)) {
        reach.kills = std::fmax(reach.kills, point.value);
    }
    m_pending.series.push_back(std::move(kills));
    m_bars->fitRows();
    return reach;
}

void SideView::setReach(const Reach& reach)
{
    m_used.capacity = m_used.leastReach = reach.used;
    m_pending.leastReach = reach.pending;
    m_pending.leastBarReach = reach.kills;
    for (ChartPlot* plot : {m_usedPlot, m_pendingPlot}) {
        plot->resetAxis();
        plot->chartChanged();
    }
    readAtCursor();
}

void SideView::readAtCursor()
{
    if (m_pending.series.empty()) {
        return;
    }
    const Millis time = m_state.hoverTime().value_or(m_state.playhead());
    const std::vector<double>& kills = m_pending.series.back().values;
    const auto columns =
        std::clamp<std::int64_t>(((time - m_pending.start) / m_pending.step) + 1, 0, std::ssize(kills));
    const QString killed = formatCount(std::llround(std::accumulate(kills.begin(), kills.begin() + columns, 0.0)));
    m_reading->setText((time >= m_used.end ? tr("ended, with %1 killed") : tr("%1 killed so far")).arg(killed));
    m_bars->setTime(time);
}

} // namespace yarnscope
