#include "widgets/whatif/trade_off_chart.h"

#include "core/wording/whatif/figure_words.h"
#include "core/wording/whatif/verdict_words.h"
#include "widgets/common/actions.h"
#include "widgets/common/label.h"

#include <qcustomplot.h>

namespace yarnscope {

namespace {

whatif::Figure figureChosenIn(const QComboBox& choice)
{
    return whatif::shownFigures.at(choice.currentIndex());
}

/// So that ticks fall on round numbers of the unit that is shown.
double axisUnitOf(whatif::Figure figure)
{
    return figure == whatif::Figure::WorkLost ? 1024.0 * 3600 : 1;
}

class FigureTicker : public QCPAxisTicker {
public:
    explicit FigureTicker(whatif::Figure figure) : m_figure(figure) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        using enum whatif::Figure;
        const double step = QCPAxisTicker::getTickStep(range);
        if (m_figure == Kills || m_figure == Unfinished) {
            return std::ceil(step);
        }
        if (m_figure == WorkLost || m_figure == Locality || m_figure == Utilisation) {
            return std::ceil(step * 100) / 100;
        }
        constexpr std::array seconds{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600};
        const auto* round = std::ranges::lower_bound(seconds, step / 1000);
        if (round == seconds.end()) {
            return std::ceil(step / 3'600'000) * 3'600'000;
        }
        // Finer steps than these would give neighbours the same label.
        const double finest = range.upper < 1000 ? 1 : 100;
        if (step < 1000 && range.upper < 10'000 && m_figure != LastFinish) {
            return std::ceil(step / finest) * finest;
        }
        return std::max(*round, range.upper < 3'600'000 || m_figure == LastFinish ? 1 : 60) * 1000.0;
    }

    QString getTickLabel(double tick, const QLocale&, QChar, int) override
    {
        return tick < 0 ? QString() : whatif::formatFigure(m_figure, tick * axisUnitOf(m_figure));
    }

private:
    whatif::Figure m_figure;
};

void setUpFigureAxis(QCPAxis& axis, whatif::Figure figure)
{
    axis.setTicker(QSharedPointer<FigureTicker>::create(figure));
    axis.setLabel(whatif::nameOf(figure));
    axis.setLabelFont(themeFont(TextStyle::Small));
    axis.setLabelColor(theme().muted);
    axis.setTickLabelFont(themeFont(TextStyle::Small));
    axis.setTickLabelColor(theme().muted);
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.grid()->setPen(QPen(theme().grid, 0));
    axis.grid()->setZeroLinePen(QPen(theme().border, 0));
}

void fitFigureAxis(QCPAxis& axis, double low, double high)
{
    const double margin = high > low ? (high - low) * 0.12 : std::clamp(high * 0.1, 0.05, 60'000.0);
    axis.setRange(std::isnan(low) ? QCPRange(0, 1) : QCPRange(low - margin, high + margin));
}

QString valuesOfSweep(const whatif::Variant& variant)
{
    QStringList values;
    for (const auto& [key, value] : variant.plan.alteration.varied) {
        values += QString::fromStdString(value).simplified().right(24);
    }
    return values.join(QStringLiteral(" / "));
}

} // namespace

TradeOffChart::TradeOffChart(QWidget* parent)
    : QWidget(parent),
      m_vertical(new QComboBox),
      m_horizontal(new QComboBox),
      m_subject(new QComboBox),
      m_plot(new QCustomPlot)
{
    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(16, 8, 16, 0);
    controls->setSpacing(8);
    for (const auto& [label, choice] :
         {std::pair{tr("Up"), m_vertical}, std::pair{tr("Across"), m_horizontal}, std::pair{tr("For"), m_subject}}) {
        choice->setAccessibleName(label);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        controls->addWidget(new Label(label, TextStyle::Body, Label::Tone::Muted));
        controls->addWidget(choice);
        controls->addSpacing(8);
        connect(choice, &QComboBox::activated, this, &TradeOffChart::draw);
    }
    auto* hint = new Label(tr("Click a point for its verdict."), TextStyle::Small, Label::Tone::Muted);
    hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint->setElided();
    controls->addWidget(hint, 1);
    for (const whatif::Figure figure : whatif::shownFigures) {
        m_vertical->addItem(whatif::nameOf(figure));
        m_horizontal->addItem(whatif::nameOf(figure));
    }
    m_plot->setAccessibleName(tr("The trade-off between two figures, with a point for each variant"));
    m_plot->setFocusPolicy(Qt::StrongFocus);
    m_plot->axisRect()->setMinimumMargins({16, 12, 24, 8});
    m_plot->installEventFilter(this);
    connect(m_plot, &QCustomPlot::afterLayout, this, &TradeOffChart::addLabels);
    QAction* copy = createAction(this, "copyTradeOff", tr("Copy the chart as a table"), {Qt::CTRL | Qt::Key_C});
    copy->setShortcutContext(Qt::WidgetShortcut);
    m_plot->addAction(copy);
    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(copy, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setText(table()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addWidget(m_plot, 1);
}

void TradeOffChart::present(const ShownVariant& shown)
{
    if (std::exchange(m_shown, shown).comparison != shown.comparison) {
        m_subject->clear();
        m_subject->addItem(tr("All queues"));
        for (const std::string& path : whatif::queuesOf(shown.comparison->baseline.runs, shown.variant().runs)) {
            m_subject->addItem(whatif::shortPath(path), QString::fromStdString(path));
        }
        // Without preemption no work is lost, and waiting is traded for something else.
        const bool losesWork = std::ranges::any_of(shown.comparison->variants, [](const whatif::Variant& variant) {
            return variant.runs.front().cluster[whatif::Figure::WorkLost] > 0;
        });
        m_vertical->setCurrentText(whatif::nameOf(whatif::Figure::WaitMedian));
        m_horizontal->setCurrentText(
            whatif::nameOf(losesWork ? whatif::Figure::WorkLost : whatif::Figure::DurationMedian));
    }
    draw();
}

TradeOffChart::Point TradeOffChart::pointOf(const whatif::Side& side) const
{
    const whatif::Subject subject = m_subject->currentIndex() > 0
                                        ? whatif::Subject(m_subject->currentData().toString().toStdString())
                                        : whatif::Subject();
    const auto along = [&](const QComboBox& choice) {
        const whatif::Spread spread = whatif::spreadOf(side.runs, subject, figureChosenIn(choice));
        const double unit = axisUnitOf(figureChosenIn(choice));
        return whatif::Spread{spread.mean / unit, spread.low / unit, spread.high / unit};
    };
    return {along(*m_horizontal), along(*m_vertical)};
}

QString TradeOffChart::table() const
{
    QString text = QStringList{m_subject->currentIndex() > 0 ? m_subject->currentData().toString().simplified()
                                                             : m_subject->currentText(),
                               m_horizontal->currentText(), m_vertical->currentText()}
                       .join(u'\t');
    const auto add = [&](const QString& name, const whatif::Side& side) {
        const auto cell = [](const QComboBox& choice, const whatif::Spread& spread) {
            return whatif::formatFigure(figureChosenIn(choice), spread.mean * axisUnitOf(figureChosenIn(choice)));
        };
        const Point point = pointOf(side);
        text += u'\n' +
                QStringList{name.simplified(), cell(*m_horizontal, point.x), cell(*m_vertical, point.y)}.join(u'\t');
    };
    if (m_shown.comparison) {
        add(tr("Baseline"), m_shown.comparison->baseline);
        for (const whatif::Variant& variant : m_shown.comparison->variants) {
            add(whatif::nameOf(variant), variant);
        }
    }
    return text + u'\n';
}

void TradeOffChart::draw()
{
    m_plot->clearPlottables();
    m_plot->setBackground(theme().surface);
    setUpFigureAxis(*m_plot->xAxis, figureChosenIn(*m_horizontal));
    setUpFigureAxis(*m_plot->yAxis, figureChosenIn(*m_vertical));
    const std::vector<whatif::Variant>& variants = m_shown.comparison->variants;
    auto* path = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
    path->setPen(QPen(blend(theme().surface, theme().accent, 0.4), 1.5));
    Point all = pointOf(m_shown.comparison->baseline);
    addPoint(all, theme().text, Qt::transparent, 18);
    for (const whatif::Variant& variant : variants) {
        const Point point = pointOf(variant);
        const bool chosen = &variant == &m_shown.variant();
        addPoint(point, theme().accent, chosen ? theme().accent : theme().surface, chosen ? 11 : 8);
        if (point.isKnown() && variant.plan.alteration.varied.size() == 1) {
            path->addData(point.x.mean, point.y.mean);
        }
        all = {{.low = std::fmin(all.x.low, point.x.low), .high = std::fmax(all.x.high, point.x.high)},
               {.low = std::fmin(all.y.low, point.y.low), .high = std::fmax(all.y.high, point.y.high)}};
    }
    fitFigureAxis(*m_plot->xAxis, all.x.low, all.x.high);
    fitFigureAxis(*m_plot->yAxis, all.y.low, all.y.high);
    m_plot->replot();
}

void TradeOffChart::addPoint(const Point& point, const QColor& outline, const QColor& fill, double size)
{
    if (!point.isKnown()) {
        return;
    }
    auto* ranges = new QCPCurve(m_plot->xAxis, m_plot->yAxis);
    ranges->setPen(QPen(blend(theme().surface, outline, 0.5), 1));
    ranges->addData({point.x.low, point.x.high, point.x.mean, point.x.mean, point.x.mean},
                    {point.y.mean, point.y.mean, point.y.mean, point.y.low, point.y.high});
    QCPGraph* dot = m_plot->addGraph();
    dot->setScatterStyle(QCPScatterStyle(QCPScatterStyle::ssCircle, QPen(outline, 1.5), fill, size));
    dot->addData(point.x.mean, point.y.mean);
}

/// Each takes the first free corner of its point, and is left to the tooltip if there is none.
void TradeOffChart::addLabels()
{
    m_plot->clearItems();
    if (!m_shown.comparison) {
        return;
    }
    const QFontMetrics metrics(themeFont(TextStyle::SmallStrong));
    QRegion taken;
    const auto add = [&](const whatif::Side& side, const QString& text, bool strong) {
        const Point point = pointOf(side);
        const QPointF centre(m_plot->xAxis->coordToPixel(point.x.mean), m_plot->yAxis->coordToPixel(point.y.mean));
        const QSizeF size = metrics.size(0, text);
        for (const QPointF corner : {QPointF(9, -6 - size.height()), QPointF(9, 6), QPointF(-9 - size.width(), 6),
                                     QPointF(-9 - size.width(), -6 - size.height())}) {
            const QRect place = point.isKnown() ? QRectF(centre + corner, size).toRect() : QRect();
            if (m_plot->axisRect()->rect().contains(place) && !taken.intersects(place)) {
                auto* label = new QCPItemText(m_plot);
                label->position->setType(QCPItemPosition::ptAbsolute);
                label->position->setCoords(place.center());
                label->setText(text);
                label->setFont(themeFont(strong ? TextStyle::SmallStrong : TextStyle::Small));
                label->setColor(strong ? theme().text : theme().muted);
                taken += place;
                return;
            }
        }
    };
    add(m_shown.variant(), valuesOfSweep(m_shown.variant()), true);
    add(m_shown.comparison->baseline, tr("Baseline"), true);
    for (const whatif::Variant& variant : m_shown.comparison->variants) {
        if (&variant != &m_shown.variant()) {
            add(variant, valuesOfSweep(variant), false);
        }
    }
}

std::optional<QPoint> TradeOffChart::placeOf(std::size_t variant) const
{
    const Point point = pointOf(m_shown.comparison->variants[variant]);
    if (!point.isKnown()) {
        return std::nullopt;
    }
    return QPointF(m_plot->xAxis->coordToPixel(point.x.mean), m_plot->yAxis->coordToPixel(point.y.mean)).toPoint();
}

std::optional<std::size_t> TradeOffChart::variantAt(QPoint position) const
{
    std::optional<std::size_t> nearest;
    int reach = 20;
    for (std::size_t variant = 0; m_shown.comparison && variant < m_shown.comparison->variants.size(); ++variant) {
        if (const auto place = placeOf(variant); place && (*place - position).manhattanLength() < reach) {
            reach = (*place - position).manhattanLength();
            nearest = variant;
        }
    }
    return nearest;
}

bool TradeOffChart::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease) {
        if (const auto variant = variantAt(static_cast<QMouseEvent*>(event)->pos())) {
            emit variantChosen(*variant);
        }
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QString text;
        if (const auto index = variantAt(help->pos())) {
            const whatif::Variant& variant = m_shown.comparison->variants[*index];
            text = plainToolTip(whatif::nameOf(variant) + u'\n' +
                                whatif::describeVerdict(*m_shown.comparison, variant).headline);
        }
        QToolTip::showText(help->globalPos(), text, m_plot);
        return true;
    }
    return false;
}

void TradeOffChart::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_shown.comparison) {
        draw();
    }
}

} // namespace yarnscope
