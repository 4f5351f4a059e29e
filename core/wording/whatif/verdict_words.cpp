#include "core/wording/whatif/verdict_words.h"

#include "core/config/property_reader.h"
#include "core/wording/names.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"
#include "core/wording/whatif/figure_words.h"

#include <QCoreApplication>

namespace yarnscope::whatif {
namespace {

class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(WhatIf)

public:
    VerdictWords(const Comparison& comparison, const Variant& variant)
        : m_comparison(comparison), m_variant(variant), m_verdict(variant.verdict)
    {
    }

    [[nodiscard]] VerdictText text() const
    {
        VerdictText text{.headline = headline()};
        addQueues(text, m_verdict.losers, Trend::Worse);
        addApplications(text, m_verdict.later, Trend::Worse);
        addQueues(text, m_verdict.winners, Trend::Better);
        addApplications(text, m_verdict.sooner, Trend::Better);
        const std::vector<ApplicationOutcome>& applications = m_variant.runs.front().applications;
        for (std::size_t index = 0; index < applications.size(); ++index) {
            if (applications[index].added) {
                text.lines.push_back({Trend::Same, added(index)});
            }
        }
        return text;
    }

    static QString deed(const std::optional<Decision>& decision)
    {
        if (!decision) {
            return tr("no decision");
        }
        const QString application = inOneLine(decision->application);
        const QString node = inOneLine(decision->node);
        const QString container = QString::fromStdString(toString(decision->container));
        switch (decision->kind) {
        case Decision::Kind::Accepts:
            return tr("%1 is accepted").arg(application);
        case Decision::Kind::Rejects:
            return tr("%1 is rejected").arg(application);
        case Decision::Kind::Activates:
            return tr("%1 passes the master limits").arg(application);
        case Decision::Kind::Allocates:
            return tr("%1 gets %2 on %3").arg(application, formatMemory(decision->memoryMiB), node);
        case Decision::Kind::Reserves:
            return tr("%1 reserves %2").arg(application, node);
        case Decision::Kind::Unreserves:
            return tr("%1 gives up its reservation of %2").arg(application, node);
        case Decision::Kind::Warns:
            return tr("%1 is warned about %2").arg(application, container);
        case Decision::Kind::MarksKillable:
            return tr("%1 of %2 becomes killable").arg(container, application);
        case Decision::Kind::Kills:
            return tr("%1 loses %2 to preemption").arg(application, container);
        case Decision::Kind::EndsContainer:
            return tr("%1 of %2 ends with status %3").arg(container, application, QString::number(decision->detail));
        case Decision::Kind::Restarts:
            return tr("the ResourceManager restarts");
        case Decision::Kind::EndsAttempt:
            break;
        }
        return tr("an attempt of %1 ends").arg(application);
    }

private:
    static constexpr std::size_t mostNamed = 3;

    static QString namesOf(const std::vector<Verdict::Queue>& queues)
    {
        QStringList names;
        for (const Verdict::Queue& queue : std::span(queues).first(std::min(queues.size(), mostNamed))) {
            names += shortPath(queue.path);
        }
        if (queues.size() > mostNamed) {
            const auto rest = static_cast<int>(queues.size() - mostNamed);
            names += QCoreApplication::translate("WhatIf", "%Ln more queue(s)", nullptr, rest);
        }
        const QString last = names.takeLast();
        return names.isEmpty()
                   ? last
                   : QCoreApplication::translate("WhatIf", "%1 and %2").arg(names.join(QStringLiteral(", ")), last);
    }

    [[nodiscard]] QString headline() const
    {
        const auto& [losers, winners, later, sooner] = m_verdict;
        if (m_variant.digest == m_comparison.baseline.digest && losers.empty() && winners.empty()) {
            return tr("Nothing changes: every decision is the same.");
        }
        QStringList sentences;
        if (!losers.empty()) {
            sentences += (losers.size() == 1 ? tr("%1 loses.") : tr("%1 lose.")).arg(namesOf(losers));
        } else if (!later.empty()) {
            sentences +=
                tr("No queue loses as a whole, but %Ln application(s) do.", nullptr, static_cast<int>(later.size()));
        } else {
            sentences += winners.empty() && sooner.empty() ? tr("Nobody loses or gains notably.") : tr("Nobody loses.");
        }
        if (!winners.empty()) {
            sentences += (winners.size() == 1 ? tr("%1 gains.") : tr("%1 gain.")).arg(namesOf(winners));
        } else if (!losers.empty()) {
            sentences += tr("No queue gains.");
        }
        return joinSentences(sentences);
    }

    static QString reason(const Contrast& contrast)
    {
        const auto fill = [&](const QString& sentence) {
            return sentence.arg(formatSpread(contrast.figure, contrast.variant),
                                formatSpread(contrast.figure, contrast.baseline));
        };
        switch (contrast.figure) {
        case Figure::Unfinished:
            return fill(tr("Its count of unfinished applications is %1 instead of %2."));
        case Figure::DurationMedian:
            return fill(tr("Its median application takes %1 instead of %2."));
        case Figure::DurationP95:
            return fill(tr("Its slowest applications take %1 instead of %2."));
        case Figure::WaitP95:
            return fill(tr("Its 95th-percentile wait is %1 instead of %2."));
        case Figure::WaitMedian:
            return fill(tr("Its median wait is %1 instead of %2."));
        case Figure::Kills:
            return fill(tr("Preemption kills %1 of its containers instead of %2."));
        default:
            return fill(tr("Its lost work is %1 instead of %2."));
        }
    }

    static void addQueues(VerdictText& text, const std::vector<Verdict::Queue>& queues, Trend trend)
    {
        for (const Verdict::Queue& queue : std::span(queues).first(std::min(queues.size(), mostNamed))) {
            QStringList sentences{
                (trend == Trend::Worse ? tr("%1 loses.") : tr("%1 gains.")).arg(shortPath(queue.path)),
                reason(queue.reasons.front())};
            // The other side of the coin, if there is one; otherwise a reason of another kind.
            const auto others = std::span(queue.reasons).subspan(1);
            auto second = std::ranges::find_if(others, [trend](const Contrast& each) { return each.trend != trend; });
            if (second == others.end()) {
                second =
                    std::ranges::find_if(others, [](const Contrast& each) { return each.figure >= Figure::WaitP95; });
            }
            if (second != others.end()) {
                sentences += reason(*second);
            }
            text.lines.push_back({trend, joinSentences(sentences)});
        }
    }

    void addApplications(VerdictText& text, const std::vector<std::size_t>& indexes, Trend trend) const
    {
        if (indexes.empty()) {
            return;
        }
        const bool worse = trend == Trend::Worse;
        const int count = static_cast<int>(indexes.size());
        const ApplicationOutcome& most = m_variant.runs.front().applications[indexes.front()];
        const Contrast duration = m_comparison.contrast(m_variant, indexes.front(), Figure::DurationMedian);
        QString example;
        if (m_comparison.contrast(m_variant, indexes.front(), Figure::Unfinished).trend == trend) {
            example = (worse ? tr("%1 in %2 no longer finishes.") : tr("%1 in %2 now finishes."))
                          .arg(nameOf(most), shortPath(most.queue));
        } else {
            const QString superlative = worse ? tr("%1 in %2 loses most: it takes %3 instead of %4.")
                                              : tr("%1 in %2 gains most: it takes %3 instead of %4.");
            example = (count == 1 ? tr("%1 in %2 takes %3 instead of %4.") : superlative)
                          .arg(nameOf(most), shortPath(most.queue), formatSpread(duration.figure, duration.variant),
                               formatSpread(duration.figure, duration.baseline));
        }
        const QString total = worse ? tr("%Ln application(s) finish later.", nullptr, count)
                                    : tr("%Ln application(s) finish sooner.", nullptr, count);
        text.lines.push_back({trend, count == 1 ? example : joinSentences({total, example})});
    }

    [[nodiscard]] QString added(std::size_t index) const
    {
        const QString name = nameOf(m_variant.runs.front().applications[index]);
        const Spread duration = spreadOf(m_variant.runs, index, Figure::DurationMedian);
        return duration.isKnown()
                   ? tr("The added application %1 takes %2.").arg(name, formatSpread(Figure::DurationMedian, duration))
                   : tr("The added application %1 does not finish.").arg(name);
    }

    const Comparison& m_comparison;
    const Variant& m_variant;
    const Verdict& m_verdict;
};

} // namespace

VerdictText describeVerdict(const Comparison& comparison, const Variant& variant)
{
    return VerdictWords(comparison, variant).text();
}

QString describeDoubt(const Comparison& comparison)
{
    switch (comparison.trust) {
    case Trust::FarOff:
        return joinSentences(
            {VerdictWords::tr("Do not rely on this verdict: the baseline does not repeat the recording."),
             describeBaselineError(comparison)});
    case Trust::Unchecked:
        return VerdictWords::tr("This verdict is unchecked: the recording holds no work after this moment, so every "
                                "duration is a guess and nothing new arrives. Fork earlier for a firmer one.");
    case Trust::Guessed:
        return VerdictWords::tr("This verdict is rough: most tasks did not end within the recording, so their "
                                "durations are guesses. A longer recording gives a firmer one.");
    case Trust::Sound:
        break;
    }
    return {};
}

QString describeDivergence(const Variant& variant)
{
    if (!variant.divergence) {
        return VerdictWords::tr("No decision differs.");
    }
    return VerdictWords::tr("The first decision that differs is at %1. Baseline: %2. Variant: %3.")
        .arg(formatPreciseClock(variant.divergence->time), VerdictWords::deed(variant.divergence->baseline),
             VerdictWords::deed(variant.divergence->variant));
}

QString describeBaselineError(const Comparison& comparison)
{
    if (!comparison.errors) {
        return {};
    }
    if (comparison.errors->empty()) {
        return VerdictWords::tr("The recording holds no work after this moment, so the baseline's error is unknown.");
    }
    const BaselineError& worst = *std::ranges::max_element(*comparison.errors, {}, &BaselineError::size);
    if (std::isnan(worst.error())) {
        return VerdictWords::tr("The baseline runs work in %1 while the recording has none there.")
            .arg(shortPath(worst.path));
    }
    if (worst.size() < 0.0005) {
        return VerdictWords::tr("The baseline matches the recording in every queue's memory-seconds.");
    }
    return VerdictWords::tr("The baseline's largest error against the recording is %1, in the memory-seconds of %2.")
        .arg(formatError(worst.error()), shortPath(worst.path));
}

QString describeSeeds(const Comparison& comparison)
{
    const auto seeds = static_cast<std::int64_t>(comparison.baseline.runs.size());
    return seeds < 2 ? QString()
                     : VerdictWords::tr("Figures are means of %1 seeds, with their range.").arg(formatCount(seeds));
}

std::vector<Notice> caveatsOf(const Comparison& comparison, const Variant& variant)
{
    std::vector<Notice> caveats = variant.plan.notes;
    for (const auto* more : {&variant.notices, &comparison.assumptions, &comparison.baseline.notices}) {
        caveats.insert(caveats.end(), more->begin(), more->end());
    }
    return caveats;
}

QStringList describeChanges(const Plan& plan)
{
    const auto shown = [](const std::optional<std::string>& value) {
        return value ? inOneLine(*value) : VerdictWords::tr("not set");
    };
    QStringList lines;
    for (const SettingChange& change : plan.changes) {
        lines += VerdictWords::tr("%1: %2 → %3").arg(inOneLine(change.key), shown(change.before), shown(change.after));
    }
    const Alteration& alteration = plan.alteration;
    if (const int count = static_cast<int>(alteration.addedNodes.size()); count > 0) {
        lines += VerdictWords::tr("%Ln node(s) added", nullptr, count);
    }
    if (const int count = static_cast<int>(alteration.removedNodes.size()); count > 0) {
        lines += VerdictWords::tr("%Ln node(s) removed", nullptr, count);
    }
    for (const Alteration::Application& application : alteration.applications) {
        lines += VerdictWords::tr("%1 submitted to %2")
                     .arg(inOneLine(application.spec.name), shortPath(application.spec.queue));
    }
    return lines;
}

QString describeRollout(Rollout rollout)
{
    switch (rollout) {
    case Rollout::Refresh:
        return VerdictWords::tr("yarn rmadmin -refreshQueues is enough: no restart is needed.");
    case Rollout::Restart:
        return VerdictWords::tr("refreshQueues is not enough: the ResourceManager must be restarted.");
    case Rollout::Nothing:
        break;
    }
    return {};
}

QString shortKey(const std::string& key)
{
    for (const std::string_view prefix : {capacityPrefix, preemptionPrefix}) {
        if (key.starts_with(prefix)) {
            return inOneLine(key.substr(prefix.size()));
        }
    }
    return inOneLine(key);
}

QString nameOf(const Variant& variant)
{
    QStringList choices;
    for (const auto& [key, value] : variant.plan.alteration.varied) {
        choices += shortKey(key) + QStringLiteral(" = ") + inOneLine(value);
    }
    return choices.isEmpty() ? VerdictWords::tr("Variant") : choices.join(u", ");
}

} // namespace yarnscope::whatif
