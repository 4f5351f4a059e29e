#include "core/wording/whatif/figure_words.h"

#include "core/wording/names.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QLocale>

namespace yarnscope::whatif {
namespace {

struct FigureWords {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)

public:
    static FigureWords of(Figure figure)
    {
        switch (figure) {
        case Figure::Unfinished:
            return {tr("Not finished"),
                    tr("Applications that were rejected, failed, were killed, or were left when the run ended.")};
        case Figure::DurationMedian:
            return {tr("Median duration"), tr("The median time from an application's submission to its finish.")};
        case Figure::DurationP95:
            return {tr("95% duration"),
                    tr("The 95th percentile of the time from an application's submission to its finish.")};
        case Figure::WaitP95:
            return {tr("95% wait"),
                    tr("The 95th percentile of the time from the request for a container to its allocation.")};
        case Figure::WaitMedian:
            return {tr("Median wait"), tr("The median time from the request for a container to its allocation.")};
        case Figure::Kills:
            return {tr("Kills"), tr("Containers killed by preemption.")};
        case Figure::WorkLost:
            return {tr("Work lost"), tr("Memory times run time of the containers that were killed, given back after "
                                        "a warning, or lost with their node or their master.")};
        case Figure::LastFinish:
            return {tr("Last finish"), tr("When the last application finished.")};
        case Figure::Locality:
            return {tr("Node-local"), tr("The share of the tasks' containers that were placed on a preferred node.")};
        case Figure::Utilisation:
            return {tr("Utilisation"), tr("The mean share of the cluster's memory in use, until the run ends.")};
        case Figure::MemorySeconds:
            break;
        }
        return {tr("Memory-seconds"), tr("Memory times the time for which it was held.")};
    }

    static QString amount(Figure figure, double value)
    {
        constexpr double mebibytesPerGibibyte = 1024;
        switch (figure) {
        case Figure::Unfinished:
        case Figure::Kills:
            return QLocale().toString(value, 'f', value == std::round(value) ? 0 : 1);
        case Figure::WorkLost: {
            const double hours = value / mebibytesPerGibibyte / 3600;
            const int decimals = (hours < 100 ? 1 : 0) + (hours < 1 ? 1 : 0);
            return value == 0 ? formatCount(0) : tr("%1 GiB·h").arg(QLocale().toString(hours, 'f', decimals));
        }
        case Figure::MemorySeconds:
            return tr("%1 GiB·s").arg(formatCount(std::llround(value / mebibytesPerGibibyte)));
        case Figure::Locality:
        case Figure::Utilisation:
            return formatPercent(value);
        default:
            return formatDuration(Millis(std::llround(value)));
        }
    }

    static QString withSign(double value, const QString& size) { return (value < 0 ? tr("−%1") : tr("+%1")).arg(size); }

    QString name;
    QString meaning;
};

} // namespace

QString nameOf(Figure figure)
{
    return FigureWords::of(figure).name;
}

QString meaningOf(Figure figure)
{
    return FigureWords::of(figure).meaning;
}

QString formatFigure(Figure figure, double value)
{
    if (std::isnan(value)) {
        return QStringLiteral("–");
    }
    if (figure == Figure::LastFinish) {
        // The date would be the same in nearly every cell.
        return formatClock(Millis(std::llround(value))).section(u' ', -1);
    }
    return FigureWords::amount(figure, value);
}

QString formatRange(Figure figure, const Spread& spread)
{
    const QString low = formatFigure(figure, spread.low);
    const QString high = formatFigure(figure, spread.high);
    return low == high ? QString() : FigureWords::tr("%1 to %2").arg(low, high);
}

QString formatSpread(Figure figure, const Spread& spread)
{
    const QString mean = formatFigure(figure, spread.mean);
    const QString range = formatRange(figure, spread);
    return range.isEmpty() ? mean : FigureWords::tr("%1 (%2)").arg(mean, range);
}

QString formatDifference(const Contrast& contrast)
{
    const double difference = contrast.difference();
    if (std::isnan(difference) ||
        formatFigure(contrast.figure, contrast.baseline.mean) == formatFigure(contrast.figure, contrast.variant.mean)) {
        return {};
    }
    if (contrast.figure == Figure::Locality || contrast.figure == Figure::Utilisation) {
        const QString points = QLocale().toString(std::abs(difference) * 100, 'f', 1);
        return FigureWords::withSign(difference, FigureWords::tr("%1 points").arg(points));
    }
    return FigureWords::withSign(difference, FigureWords::amount(contrast.figure, std::abs(difference)));
}

QString formatContrast(const Contrast& contrast)
{
    const QString baseline = formatFigure(contrast.figure, contrast.baseline.mean);
    const QString variant = formatFigure(contrast.figure, contrast.variant.mean);
    return baseline == variant ? baseline : FigureWords::tr("%1 → %2").arg(baseline, variant);
}

QString formatError(double fraction)
{
    if (std::isnan(fraction)) {
        return unknownText();
    }
    const QString size = FigureWords::tr("%1%").arg(QLocale().toString(std::abs(fraction) * 100, 'f', 1));
    return std::abs(fraction) < 0.0005 ? size : FigureWords::withSign(fraction, size);
}

QString shortPath(const std::string& path)
{
    return inOneLine(path.starts_with("root.") ? path.substr(path.find('.') + 1) : path);
}

QString nameOf(const ApplicationOutcome& application)
{
    return nameOrId(application.name, application.id);
}

} // namespace yarnscope::whatif
