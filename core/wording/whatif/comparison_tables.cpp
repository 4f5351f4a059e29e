#include "core/wording/whatif/comparison_tables.h"

#include "core/wording/whatif/figure_words.h"
#include "core/wording/whatif/verdict_words.h"

#include <QCoreApplication>

namespace yarnscope::whatif {
namespace {

struct TableWords {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)

public:
    static QString of(Trend trend)
    {
        const std::array words{QString(), tr("better"), tr("worse")};
        return words.at(indexOf(trend));
    }
};

} // namespace

TextTable figureTable(const Comparison& comparison, const Variant& variant, const Subject& subject,
                      const QString& title)
{
    TextTable table{{title, TableWords::tr("Baseline"), TableWords::tr("Variant"), TableWords::tr("Difference")}};
    for (const Figure figure : shownFigures) {
        const Contrast contrast = comparison.contrast(variant, subject, figure);
        if (figure == Figure::Unfinished && !(contrast.baseline.high > 0) && !(contrast.variant.high > 0)) {
            continue;
        }
        QStringList& row = table.emplace_back();
        row << QStringLiteral("  ") + nameOf(figure) << formatSpread(figure, contrast.baseline)
            << formatSpread(figure, contrast.variant) << formatDifference(contrast) << TableWords::of(contrast.trend);
        while (row.last().isEmpty()) {
            row.removeLast();
        }
    }
    return table;
}

std::vector<std::size_t> applicationOrder(const Variant& variant)
{
    const std::vector<ApplicationOutcome>& applications = variant.runs.front().applications;
    std::vector<std::size_t> order;
    std::vector<bool> listed(applications.size());
    const auto list = [&](std::size_t index) {
        if (!listed[index]) {
            listed[index] = true;
            order.push_back(index);
        }
    };
    for (std::size_t index = 0; index < applications.size(); ++index) {
        if (applications[index].added) {
            list(index);
        }
    }
    std::ranges::for_each(variant.verdict.later, list);
    std::ranges::for_each(variant.verdict.sooner, list);
    for (std::size_t index = 0; index < applications.size(); ++index) {
        list(index);
    }
    return order;
}

QString nameForApplication(Figure figure)
{
    if (figure == Figure::DurationMedian) {
        return TableWords::tr("Duration");
    }
    return figure == Figure::LastFinish ? TableWords::tr("Finish") : nameOf(figure);
}

TextTable applicationTable(const Comparison& comparison, const Variant& variant, std::span<const std::size_t> indexes)
{
    constexpr std::array figures{Figure::DurationMedian, Figure::WaitMedian, Figure::WaitP95, Figure::Kills};
    TextTable table{{TableWords::tr("Application"), TableWords::tr("Queue")}};
    std::ranges::transform(figures, std::back_inserter(table.front()), nameForApplication);
    for (const std::size_t index : indexes) {
        const ApplicationOutcome& application = variant.runs.front().applications[index];
        QStringList& row = table.emplace_back(QStringList{nameOf(application), shortPath(application.queue)});
        for (const Figure figure : figures) {
            row += formatContrast(comparison.contrast(variant, index, figure));
        }
    }
    return table;
}

TextTable sweepTable(const Comparison& comparison)
{
    constexpr std::array figures{Figure::WaitMedian, Figure::WaitP95,  Figure::DurationMedian, Figure::Kills,
                                 Figure::WorkLost,   Figure::Locality, Figure::Utilisation};
    TextTable table{{TableWords::tr("Variant")}};
    for (const Figure figure : figures) {
        table.front() += nameOf(figure);
    }
    table.front() += TableWords::tr("Verdict");
    const auto addRow = [&](const QString& name, const Side& side) -> QStringList& {
        QStringList& row = table.emplace_back(QStringList{name});
        for (const Figure figure : figures) {
            row += formatSpread(figure, spreadOf(side.runs, {}, figure));
        }
        return row;
    };
    addRow(TableWords::tr("Baseline"), comparison.baseline);
    for (const Variant& variant : comparison.variants) {
        addRow(nameOf(variant), variant) += describeVerdict(comparison, variant).headline;
    }
    return table;
}

TextTable errorTable(const std::vector<BaselineError>& errors)
{
    TextTable table{{nameOf(Figure::MemorySeconds), TableWords::tr("Recorded"), TableWords::tr("Baseline"),
                     TableWords::tr("Error")}};
    for (const BaselineError& queue : errors) {
        table.push_back({shortPath(queue.path), formatFigure(Figure::MemorySeconds, queue.recorded),
                         formatFigure(Figure::MemorySeconds, queue.simulated), formatError(queue.error())});
    }
    return table;
}

} // namespace yarnscope::whatif
