#include "widgets/charts/chart_content.h"

#include "core/model/known.h"
#include "core/session/charted_queues.h"
#include "widgets/charts/snapshot_bar.h"
#include "widgets/common/theme.h"

#include <QCoreApplication>

#include <algorithm>

namespace yarnscope {

namespace {

using Values = std::vector<double>;

Values valuesOf(const QueueSeries& queue, Amount amount, double AmountColumn::* field = &AmountColumn::mean)
{
    Values values;
    std::ranges::transform(queue.of(amount), std::back_inserter(values), std::mem_fn(field));
    return values;
}

double sumOfKnown(const Values& values)
{
    double sum = 0;
    for (const double value : values) {
        sum += std::fmax(value, 0);
    }
    return sum;
}

double highestOf(const Values& values)
{
    double highest = 0;
    for (const double value : values) {
        highest = std::fmax(highest, value);
    }
    return highest;
}

bool anyKnown(const Values& values)
{
    return std::ranges::any_of(values, [](double value) { return !std::isnan(value); });
}

/// The estimate, where there is one and it exceeds what is certain.
double likelyDemand(const QueueSeries& queue, std::size_t column)
{
    return std::fmax(queue.of(Amount::Pending)[column].mean, queue.of(Amount::Estimated)[column].mean);
}

/// An ideal share is only renewed each round, so a queue that has stopped asking since is not short of it.
double shortfall(double ideal, double used, double pending)
{
    return std::isnan(ideal - used) ? unknownValue : std::fmin(std::max(ideal - used, 0.0), pending);
}

class ChartBuilder {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    ChartBuilder(const Frame& frame, const Selection& selection, const TimeScale& scale)
        : m_cluster(*frame.cluster), m_set(*frame.series), m_scale(scale)
    {
        m_chart = {.start = m_set.start, .step = m_set.step, .columns = m_set.columns, .end = frame.recorded.end};
        for (const QueueSeries& queue : m_set.queues) {
            if (queue.queue != rootQueue && selection == Selection(queue.queue)) {
                m_selected = &queue;
            }
            // Queues that are gone at the cursor have no children there, whatever they had before.
            const auto isChild = [&](const QueueRow& row) { return row.parent == queue.queue; };
            if (queue.queue != rootQueue && std::ranges::none_of(m_cluster.queues, isChild)) {
                m_leaves.push_back(&queue);
            }
        }
    }

    ChartData build(ChartKind kind)
    {
        switch (kind) {
        case ChartKind::Used:
            addUsed();
            break;
        case ChartKind::Pending:
            addStack(Amount::Pending, m_cluster.sight.demandInferred
                                          ? tr("No demand can be inferred in this period")
                                          : tr("Nothing waits for resources in this period"));
            break;
        case ChartKind::Reserved:
            addStack(Amount::Reserved, tr("Nothing was reserved in this period"));
            break;
        case ChartKind::Shortfall:
        case ChartKind::IdealAndUsed:
            addPreemption(kind);
            break;
        case ChartKind::Locality:
        case ChartKind::Acquired:
            addAllocations(kind);
            break;
        }
        return std::move(m_chart);
    }

private:
    [[nodiscard]] const QueueRow& rowOf(const QueueSeries& queue) const
    {
        return m_cluster.queues[indexOf(queue.queue)];
    }

    [[nodiscard]] bool isHighlighted(const QueueSeries& queue) const
    {
        return m_selected && m_cluster.isWithin(queue.queue, m_selected->queue);
    }

    /// Among many queues the selected one would be a sliver of the cluster, so it gets the stack to itself.
    [[nodiscard]] bool showsSelectedAlone() const { return m_selected && hasManyQueues(m_cluster); }

    [[nodiscard]] QColor shown(const QColor& colour, bool highlighted) const
    {
        return m_selected && !highlighted ? dimmed(colour) : colour;
    }

    [[nodiscard]] double exactAmount(const QueueRow& row, Amount amount) const
    {
        const std::size_t type = m_set.resourceType;
        const auto told = [&](Aspect aspect, const Resource& resource) {
            return ifTold(m_cluster.sight, aspect, static_cast<double>(resource[type])).value_or(unknownValue);
        };
        switch (amount) {
        case Amount::Estimated:
            return m_cluster.sight.demandInferred ? told(Aspect::Demand, row.requested) : unknownValue;
        case Amount::Pending:
            return m_cluster.demandKnown ? told(Aspect::Demand, row.pending) : unknownValue;
        case Amount::Reserved:
            return told(Aspect::Reservations, row.reserved);
        case Amount::Ideal:
            return row.share.ideal ? static_cast<double>((*row.share.ideal)[type]) : unknownValue;
        default:
            return told(Aspect::Usage, row.used);
        }
    }

    /// The last part of the path, unless another queue ends in it too.
    [[nodiscard]] QString nameOf(const QueueSeries& queue) const
    {
        const QueueRow& row = rowOf(queue);
        const bool shared = std::ranges::any_of(
            m_cluster.queues, [&](const QueueRow& other) { return other.id != row.id && other.name == row.name; });
        if (isStandIn(row.path)) {
            return tr("unknown queue");
        }
        return shared ? QString::fromStdString(row.path).section(u'.', 1) : QString::fromStdString(row.name);
    }

    [[nodiscard]] ChartSeries queueSeries(const QueueSeries& queue, Shape shape, Values values, double exact) const
    {
        const QueueRow& row = rowOf(queue);
        return {.name = nameOf(queue),
                .fullName = QString::fromStdString(row.path),
                .colour = shown(shape == Shape::Line ? theme().queueLine(row.colour) : theme().queue(row.colour),
                                isHighlighted(queue)),
                .shape = shape,
                .values = std::move(values),
                .atPlayhead = exact,
                .queue = queue.queue};
    }

    void add(const QString& name, const QColor& colour, Shape shape, Measure measure, Values values)
    {
        m_chart.series.push_back({.name = name,
                                  .fullName = name,
                                  .colour = colour,
                                  .shape = shape,
                                  .measure = measure,
                                  .values = std::move(values)});
    }

    /// The highlighted leaves and then the weightiest, in the order of the tree but with the highlighted ones first.
    template <class Weigh>
    [[nodiscard]] std::vector<const QueueSeries*> chosenLeaves(Weigh weigh) const
    {
        std::vector<const QueueSeries*> leaves = m_leaves;
        std::erase_if(leaves,
                      [this](const QueueSeries* leaf) { return showsSelectedAlone() && !isHighlighted(*leaf); });
        std::map<const QueueSeries*, std::pair<bool, double>> rank;
        for (const QueueSeries* leaf : leaves) {
            rank[leaf] = {isHighlighted(*leaf), weigh(*leaf)};
        }
        std::ranges::sort(leaves, std::greater{}, [&](const QueueSeries* leaf) { return std::pair{rank[leaf], leaf}; });
        leaves.resize(leaves.size() > queuesPerChart ? queuesPerChart - 1 : leaves.size());
        std::ranges::sort(leaves, {}, [&](const QueueSeries* leaf) { return std::pair{!rank[leaf].first, leaf}; });
        return leaves;
    }

    void addStack(Amount amount, const QString& ifNothing)
    {
        m_chart.resourceType = m_set.resourceType;
        const QueueSeries& whole = showsSelectedAlone() ? *m_selected : m_set.cluster;
        const Values total = valuesOf(whole, amount);
        if (!anyKnown(total) && amount != Amount::Used) {
            m_chart.emptyText = amount == Amount::Pending ? tr("This source does not tell what applications ask for")
                                                          : tr("This source does not tell what is reserved");
            return;
        }
        Values rest = total;
        double exactRest = exactAmount(rowOf(whole), amount);
        for (const QueueSeries* leaf :
             chosenLeaves([amount](const QueueSeries& queue) { return sumOfKnown(valuesOf(queue, amount)); })) {
            const double exact = exactAmount(rowOf(*leaf), amount);
            m_chart.series.push_back(queueSeries(*leaf, Shape::Stacked, valuesOf(*leaf, amount), exact));
            exactRest -= exact;
            std::ranges::transform(rest, m_chart.series.back().values, rest.begin(),
                                   [](double left, double part) { return std::max(left - std::fmax(part, 0), 0.0); });
        }
        // Less than this is what rounding leaves over.
        if (highestOf(rest) > highestOf(total) * 1e-6) {
            // Among many queues it is most of the chart, and must not drown the named ones.
            const QColor grey =
                hasManyQueues(m_cluster) ? blend(theme().surface, theme().other, 0.4) : shown(theme().other, false);
            add(tr("other"), grey, Shape::Stacked, Measure::Level, std::move(rest));
            m_chart.series.back().atPlayhead = exactRest;
        }
        const bool inferred = amount == Amount::Pending && m_cluster.sight.demandInferred;
        if (!inferred) {
            addPeak(whole, amount, total);
        } else {
            addEstimate(whole);
            add(tr("at least (inferred)"), theme().text, Shape::Dashed, Measure::Level, total);
            m_chart.series.back().fullName = tr("A lower bound, inferred from later allocations");
            m_chart.series.back().atPlayhead = exactAmount(rowOf(m_set.cluster), amount);
        }
        const bool hasEstimate = inferred && highestOf(valuesOf(whole, Amount::Estimated)) > 0;
        if (highestOf(valuesOf(whole, amount, &AmountColumn::max)) == 0 && !hasEstimate) {
            m_chart.emptyText =
                anyKnown(total) ? ifNothing : tr("This source does not tell what was used in this period");
        }
    }

    void addEstimate(const QueueSeries& whole)
    {
        Values likely;
        for (std::size_t column = 0; column < m_set.columns; ++column) {
            likely.push_back(likelyDemand(whole, column));
        }
        add(tr("estimated"), blend(theme().surface, theme().muted, 0.3), Shape::Backdrop, Measure::Level,
            std::move(likely));
        m_chart.series.back().fullName = tr("An estimate from later allocations, which may be too high or too low");
    }

    /// Columns that are long against the work hide its bursts in their means.
    void addPeak(const QueueSeries& queue, Amount amount, const Values& means)
    {
        Values peaks = valuesOf(queue, amount, &AmountColumn::max);
        if (sumOfKnown(peaks) > sumOfKnown(means) * 1.25) {
            add(tr("peak"), blend(theme().surface, theme().muted, 0.3), Shape::Backdrop, Measure::Level,
                std::move(peaks));
        }
    }

    void addUsed()
    {
        addStack(Amount::Used, tr("No container ran in this period"));
        m_chart.capacity = highestOf(valuesOf(m_set.cluster, Amount::Capacity, &AmountColumn::max));
        if (showsSelectedAlone()) {
            m_chart.leastReach = highestOf(valuesOf(*m_selected, Amount::Guaranteed));
        }
        // Limits are measured from zero, so they mean something only for what lies at the bottom of the stack.
        const auto isAtBottom = [this](const QueueSeries* leaf) {
            return !m_chart.series.empty() && leaf->queue == m_chart.series.front().queue;
        };
        const auto bottom = std::ranges::find_if(m_leaves, isAtBottom);
        if (!m_selected && (bottom == m_leaves.end() || hasManyQueues(m_cluster))) {
            return;
        }
        const QueueSeries& queue = m_selected ? *m_selected : **bottom;
        const auto addLimit = [&](const QString& name, Shape shape, Amount limit) {
            add(name.arg(nameOf(queue)), theme().text, shape, Measure::Level,
                valuesOf(queue, limit, &AmountColumn::last));
            m_chart.series.back().fullName = name.arg(QString::fromStdString(rowOf(queue).path));
        };
        addLimit(tr("%1 guarantee"), Shape::Dashed, Amount::Guaranteed);
        addLimit(tr("%1 maximum"), Shape::Dotted, Amount::Maximum);
    }

    [[nodiscard]] static Values shortfallOf(const QueueSeries& queue)
    {
        Values values;
        for (std::size_t column = 0; column < queue.of(Amount::Ideal).size(); ++column) {
            values.push_back(shortfall(queue.of(Amount::Ideal)[column].mean, queue.of(Amount::Used)[column].mean,
                                       likelyDemand(queue, column)));
        }
        return values;
    }

    void addShortfalls()
    {
        for (const QueueSeries* leaf :
             chosenLeaves([](const QueueSeries& queue) { return sumOfKnown(shortfallOf(queue)); })) {
            const QueueRow& row = rowOf(*leaf);
            const double exact =
                shortfall(exactAmount(row, Amount::Ideal), exactAmount(row, Amount::Used),
                          std::fmax(exactAmount(row, Amount::Pending), exactAmount(row, Amount::Estimated)));
            if (Values values = shortfallOf(*leaf); highestOf(values) > 0 || isHighlighted(*leaf)) {
                m_chart.series.push_back(queueSeries(*leaf, Shape::Line, std::move(values), exact));
            }
        }
    }

    /// Of the selected queue, or else the one that was shortest of its share.
    void addIdealAndUsed()
    {
        const auto neediest = std::ranges::max_element(m_leaves, {}, [](const QueueSeries* queue) {
            return std::pair{sumOfKnown(shortfallOf(*queue)), sumOfKnown(valuesOf(*queue, Amount::Used))};
        });
        if (!m_selected && neediest == m_leaves.end()) {
            return;
        }
        const QueueSeries& queue = m_selected ? *m_selected : **neediest;
        m_chart.series.push_back(
            queueSeries(queue, Shape::Stacked, valuesOf(queue, Amount::Used), exactAmount(rowOf(queue), Amount::Used)));
        m_chart.series.back().colour = blend(m_chart.series.back().colour, theme().surface, 0.5);
        add(tr("ideal"), theme().text, Shape::Line, Measure::Level, valuesOf(queue, Amount::Ideal));
        m_chart.series.back().atPlayhead = exactAmount(rowOf(queue), Amount::Ideal);
    }

    void addPreemption(ChartKind kind)
    {
        m_chart.resourceType = m_set.resourceType;
        const QueueSeries& all = m_set.cluster;
        const bool acted = highestOf(all.of(Tally::Warned)) > 0 || highestOf(all.of(Tally::Killed)) > 0 ||
                           highestOf(all.of(Tally::Spared)) > 0;
        const bool planned = std::ranges::any_of(
            m_set.queues, [](const QueueSeries& queue) { return anyKnown(valuesOf(queue, Amount::Ideal)); });
        if (!acted && !planned) {
            m_chart.emptyText = m_cluster.preemptionEnabled == false
                                    ? tr("Preemption is off. Set %1 to true to turn it on.")
                                          .arg(QStringLiteral("yarn.resourcemanager.scheduler.monitor.enable"))
                                    : tr("No preemption round in this period");
            if (!anyKnown(all.of(Tally::Killed)) && m_cluster.preemptionEnabled != false) {
                m_chart.emptyText = tr("This source does not tell of preemption in this period");
            }
            return;
        }
        if (kind == ChartKind::Shortfall) {
            addShortfalls();
        } else {
            addIdealAndUsed();
        }
        if (!acted && m_chart.series.empty()) {
            m_chart.emptyText = tr("No queue was short of its ideal share in this period");
        }
        binBy(5, {});
        add(tr("warned"), theme().preemption, Shape::StripedBars, Measure::Total, all.of(Tally::Warned));
        add(tr("killed"), theme().preemption, Shape::SolidBars, Measure::Total, all.of(Tally::Killed));
        add(tr("spared"), theme().preemption, Shape::HollowBars, Measure::Total, all.of(Tally::Spared));
    }

    void addAllocations(ChartKind kind)
    {
        // Nodes report once a second, so shorter bins would show their rhythm rather than a rate.
        binBy(4, std::chrono::seconds(1));
        const QueueSeries& queue = m_selected ? *m_selected : m_set.cluster;
        if (kind == ChartKind::Locality) {
            const auto addLevel = [&](const QString& name, Locality level, Tally tally) {
                add(name, theme().locality(level), Shape::Stacked, Measure::Share, queue.of(tally));
            };
            addLevel(tr("node"), Locality::Node, Tally::NodeLocal);
            addLevel(tr("rack"), Locality::Rack, Tally::RackLocal);
            addLevel(tr("off-switch"), Locality::OffSwitch, Tally::OffSwitch);
        } else {
            add(tr("allocated"), theme().locality(Locality::OffSwitch), Shape::Stacked, Measure::Rate,
                queue.of(Tally::Allocated));
            add(tr("acquired"), theme().text, Shape::Line, Measure::Rate, queue.of(Tally::Acquired));
        }
        if (std::ranges::all_of(m_chart.series, [](const ChartSeries& one) { return highestOf(one.values) == 0; })) {
            m_chart.emptyText = highestOf(queue.of(Tally::Allocated)) > 0
                                    ? tr("This source does not tell how local containers are")
                                    : tr("No container was allocated in this period");
            if (!anyKnown(queue.of(Tally::Allocated))) {
                m_chart.emptyText = tr("This source does not tell of allocations in this period");
            }
        }
    }

    /// By powers of two, so that bins stay as they are while the run grows.
    void binBy(int pixels, Millis shortest)
    {
        const Millis length = std::max(m_scale.lengthOf(pixels), shortest);
        while (m_chart.binLength() < length) {
            m_chart.columnsPerBin *= 2;
        }
    }

    const ClusterView& m_cluster;
    const SeriesSet& m_set;
    TimeScale m_scale;
    const QueueSeries* m_selected = nullptr;
    std::vector<const QueueSeries*> m_leaves;
    ChartData m_chart;
};

} // namespace

ChartData chartOf(ChartKind kind, const Frame& frame, const Selection& selection, const TimeScale& scale)
{
    if (!frame.series || frame.series->columns == 0 || frame.cluster->queues.empty()) {
        return {.emptyText = QCoreApplication::translate("Charts", "Nothing has been recorded yet")};
    }
    // Without allocations the source is replies, and too few of them to count from one to the next.
    const bool isAmount = kind == ChartKind::Used || kind == ChartKind::Pending || kind == ChartKind::Reserved;
    if (isAmount && frame.cluster->sight.untold.has(Aspect::Allocations)) {
        if (std::optional<SeriesSet> snapshot = widenedSnapshot(*frame.series, frame.recorded, scale)) {
            Frame widened = frame;
            widened.series = std::make_shared<const SeriesSet>(std::move(*snapshot));
            ChartData chart = ChartBuilder(widened, selection, scale).build(kind);
            labelSnapshot(chart);
            return chart;
        }
    }
    return ChartBuilder(frame, selection, scale).build(kind);
}

} // namespace yarnscope
