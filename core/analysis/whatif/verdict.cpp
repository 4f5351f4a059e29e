#include "core/analysis/whatif/verdict.h"

#include "core/model/overloaded.h"

#include <algorithm>
#include <set>

namespace yarnscope::whatif {
namespace {

double figureIn(Runs runs, std::size_t seed, const Subject& subject, Figure figure)
{
    const RunOutcome& run = runs[seed];
    return std::visit(Overloaded{[&](std::monostate) { return run.cluster[figure]; },
                                 [&](const std::string& path) {
                                     const auto queue = run.queues.find(path);
                                     return queue == run.queues.end() ? unknownValue : queue->second[figure];
                                 },
                                 [&](std::size_t index) {
                                     // Another seed may draw other arrivals.
                                     const auto& first = runs.front().applications;
                                     const bool same = index < std::min(first.size(), run.applications.size()) &&
                                                       run.applications[index].name == first[index].name;
                                     return same ? run.applications[index].figures[figure] : unknownValue;
                                 }},
                      subject);
}

template <class ValueOfSeed>
Spread spreadOver(std::size_t seeds, ValueOfSeed valueOf)
{
    Spread spread;
    double sum = 0;
    int known = 0;
    for (std::size_t seed = 0; seed < seeds; ++seed) {
        if (const double value = valueOf(seed); !std::isnan(value)) {
            sum += value;
            spread = {sum / ++known, std::fmin(spread.low, value), std::fmax(spread.high, value)};
        }
    }
    return spread;
}

/// Heartbeats alone move a time by a second or two.
double leastNotable(Figure figure, double baseline)
{
    constexpr double part = 0.05;
    switch (figure) {
    case Figure::Unfinished:
        return 1;
    case Figure::Kills:
        return std::max(1.0, part * baseline);
    case Figure::WorkLost:
    case Figure::MemorySeconds:
        return std::max(1024.0, part * baseline);
    case Figure::Locality:
    case Figure::Utilisation:
        return 0.01;
    case Figure::LastFinish:
        return 3000;
    default:
        return std::max(3000.0, part * baseline);
    }
}

Verdict::Queue judgeQueue(Runs baseline, Runs variant, const std::string& path)
{
    Verdict::Queue queue{.path = path};
    for (std::size_t figure = 0; figure <= indexOf(Figure::WorkLost); ++figure) {
        if (const Contrast contrast = contrastOf(baseline, variant, path, static_cast<Figure>(figure));
            contrast.trend != Trend::Same) {
            queue.reasons.push_back(contrast);
        }
    }
    return queue;
}

void rankQueues(std::vector<Verdict::Queue>& queues)
{
    std::ranges::stable_sort(queues, {}, [](const Verdict::Queue& queue) {
        return std::pair{queue.reasons.front().figure, -std::abs(queue.reasons.front().difference())};
    });
}

void judgeApplications(Runs baseline, Runs variant, Verdict& verdict)
{
    const std::size_t count = std::min(baseline.front().applications.size(), variant.front().applications.size());
    std::vector<double> weights(count);
    for (std::size_t index = 0; index < count; ++index) {
        Contrast contrast = contrastOf(baseline, variant, index, Figure::Unfinished);
        weights[index] = std::numeric_limits<double>::infinity();
        if (contrast.trend == Trend::Same) {
            contrast = contrastOf(baseline, variant, index, Figure::DurationMedian);
            weights[index] = std::abs(contrast.difference());
        }
        if (contrast.trend != Trend::Same) {
            (contrast.trend == Trend::Worse ? verdict.later : verdict.sooner).push_back(index);
        }
    }
    for (std::vector<std::size_t>* list : {&verdict.later, &verdict.sooner}) {
        std::ranges::stable_sort(*list, std::greater{}, [&weights](std::size_t index) { return weights[index]; });
    }
}

} // namespace

Spread spreadOf(Runs runs, const Subject& subject, Figure figure)
{
    return spreadOver(runs.size(), [&](std::size_t seed) { return figureIn(runs, seed, subject, figure); });
}

Contrast contrastOf(Runs baseline, Runs variant, const Subject& subject, Figure figure)
{
    Contrast contrast{figure, spreadOf(baseline, subject, figure), spreadOf(variant, subject, figure)};
    const Spread difference = spreadOver(baseline.size(), [&](std::size_t seed) {
        return figureIn(variant, seed, subject, figure) - figureIn(baseline, seed, subject, figure);
    });
    const bool oneSign = difference.low >= 0 || difference.high <= 0;
    if (oneSign && std::abs(difference.mean) >= leastNotable(figure, contrast.baseline.mean)) {
        const bool moreIsBetter = figure == Figure::Locality || figure == Figure::Utilisation;
        contrast.trend = (difference.mean > 0) == moreIsBetter ? Trend::Better : Trend::Worse;
    }
    return contrast;
}

Verdict judge(Runs baseline, Runs variant)
{
    Verdict verdict;
    for (const std::string& path : queuesOf(baseline, variant)) {
        if (Verdict::Queue queue = judgeQueue(baseline, variant, path); !queue.reasons.empty()) {
            const bool loses = queue.reasons.front().trend == Trend::Worse;
            (loses ? verdict.losers : verdict.winners).push_back(std::move(queue));
        }
    }
    rankQueues(verdict.losers);
    rankQueues(verdict.winners);
    judgeApplications(baseline, variant, verdict);
    return verdict;
}

std::vector<std::string> queuesOf(Runs baseline, Runs variant)
{
    std::set<std::string> paths;
    for (const Runs runs : {baseline, variant}) {
        for (const RunOutcome& run : runs) {
            for (const auto& [path, figures] : run.queues) {
                paths.insert(path);
            }
        }
    }
    return {paths.begin(), paths.end()};
}

} // namespace yarnscope::whatif
