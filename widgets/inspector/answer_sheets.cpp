#include "widgets/inspector/answer_sheets.h"

#include "core/session/why/why_output.h"
#include "core/wording/findings/findings.h"
#include "core/wording/notices.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"
#include "core/wording/waits/fixes.h"
#include "core/wording/waits/obstacles.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class WaitSheet {
    Q_DECLARE_TR_FUNCTIONS(WaitSheet)

public:
    WaitSheet(const ClusterView& cluster, const Wait& wait) : m_cluster(cluster), m_wait(wait) {}

    /// `why` is null until the fixes have been tried.
    std::vector<SheetLine> lines(const WhyAnswer* why, std::optional<Millis> otherMoment) &&
    {
        const bool isReconstructed = why != nullptr && why->provenance != Provenance::Simulated;
        m_sheet.heading(isReconstructed ? tr("Why it waits, reconstructed") : tr("Why it waits"));
        m_sheet.lines.back().value = otherMoment ? formatTimeOfDay(*otherMoment) : QString();
        addBinding();
        if (why == nullptr) {
            addWhatElse();
            m_sheet.divider();
            m_sheet.note(tr("Trying fixes on a copy…"));
        } else {
            const WhyAnswer::Entry& entry = why->entries.front();
            addDiagnostic(entry.diagnostic);
            addWhatElse();
            addFixes(*entry.trials);
            addPreemption(entry.preemption);
            addAssumptions(why->assumptions);
            m_sheet.copyButton(tr("Copy the answer"), whyText(*why));
        }
        m_sheet.divider();
        return std::move(m_sheet.lines);
    }

private:
    void addBinding()
    {
        const Obstacle& binding = m_wait.binding();
        m_sheet.sentence(describeObstacle(m_wait, binding, m_cluster.types));
        if (binding.isAmountLimit()) {
            m_sheet.lines.push_back({.kind = SheetLine::Kind::Gauge, .gauge = gaugeOf(binding)});
        }
        m_sheet.note(joinSentences(QStringList{describeRequest(m_wait, m_cluster.types)} +
                                   describeBasis(m_wait, binding, m_cluster.types)));
        if (!binding.holders.empty()) {
            m_sheet.heading(binding.reason == WaitReason::BehindOthers ? tr("Ahead of it") : tr("Held by"));
        }
        for (const Holder& holder : binding.holders) {
            m_sheet.item(nameOf(holder), formatExactly(holder.amount, binding.type, m_cluster.types),
                         holder.application);
        }
    }

    [[nodiscard]] Gauge gaugeOf(const Obstacle& limit) const
    {
        const auto amountOf = [&](const Resource& amount) { return static_cast<double>(amount[limit.type]); };
        Gauge gauge{.wanted = limit.reason == WaitReason::UserLimit ? 0 : amountOf(m_wait.size),
                    .limit = amountOf(limit.limit),
                    .limitLabel = tr("limit %1").arg(formatExactly(limit.limit, limit.type, m_cluster.types))};
        double rest = amountOf(limit.held);
        for (const Holder& holder : limit.holders) {
            const bool isKnown = indexOf(holder.queue) < m_cluster.queues.size();
            gauge.held.push_back({std::min(amountOf(holder.amount), rest),
                                  isKnown ? m_cluster.queues[indexOf(holder.queue)].colour : QueueColour{}});
            rest -= gauge.held.back().amount;
        }
        if (rest > 0) {
            gauge.held.push_back({.amount = rest});
        }
        return gauge;
    }

    void addDiagnostic(const std::string& diagnostic)
    {
        if (!diagnostic.empty()) {
            m_sheet.heading(tr("Hadoop says"));
            m_sheet.note(QString::fromStdString(diagnostic).simplified());
        }
    }

    void addWhatElse()
    {
        if (m_wait.obstacles.size() > 1) {
            m_sheet.heading(tr("Behind that"));
        }
        for (const Obstacle& next : std::span(m_wait.obstacles).subspan(1)) {
            m_sheet.sentence(describeObstacle(m_wait, next, m_cluster.types));
        }
    }

    void addFixes(const FixTrials& trials)
    {
        m_sheet.divider();
        for (const Fix& fix : trials.fixes) {
            const QString ofFix = &fix == &trials.fixes.front() ? tr("Smallest fix") : tr("Or");
            m_sheet.heading(fix.isSooner ? ofFix : tr("Not enough alone"));
            const QString xml = xmlOf(fix.change);
            if (xml.isEmpty()) {
                m_sheet.sentence(describeRemedy(fix.change, m_cluster.types));
            } else {
                for (const SettingChange& change : std::get<SettingChanges>(fix.change)) {
                    m_sheet.sentence(summarizeSetting(change));
                }
            }
            m_sheet.note(describeTrial(fix, trials, m_cluster.types));
            if (auto question = whatif::questionOf(fix.change, m_cluster.types)) {
                m_sheet.compareButton(tr("Compare runs"), std::move(*question));
            }
            if (!xml.isEmpty()) {
                m_sheet.copyButton(tr("Copy as XML"), xml);
            }
        }
        m_sheet.heading(trials.fixes.empty() ? tr("No change that was tried helps") : tr("If nothing is done"));
        m_sheet.note(describeUnchanged(trials));
    }

    void addPreemption(const std::optional<PreemptionHelp>& help)
    {
        if (help) {
            const QStringList sentences = describeHelp(*help, m_wait);
            m_sheet.heading(tr("Preemption"));
            m_sheet.sentence(sentences.front());
            for (const QString& reason : sentences.mid(1)) {
                m_sheet.note(reason);
            }
        }
    }

    void addAssumptions(const std::vector<Notice>& assumptions)
    {
        if (!assumptions.empty()) {
            m_sheet.heading(tr("Assumed"));
        }
        for (const Notice& assumption : assumptions) {
            m_sheet.note(translate(assumption.text));
        }
    }

    const ClusterView& m_cluster;
    const Wait& m_wait;
    Sheet m_sheet;
};

/// Without an engine there are only Hadoop's own words.
std::vector<SheetLine> linesWithoutEngine(const Error& cause, const ApplicationRecord& application)
{
    Sheet sheet;
    sheet.heading(WaitSheet::tr("Why it waits"));
    sheet.sentence(translate(cause.text));
    if (application.report && !application.report->diagnostics.empty()) {
        sheet.heading(WaitSheet::tr("Hadoop says"));
        sheet.note(QString::fromStdString(application.report->diagnostics).simplified());
    }
    sheet.divider();
    return std::move(sheet.lines);
}

} // namespace

std::vector<SheetLine> waitLines(const Answers& answers, const Frame& frame, const ApplicationRecord& application)
{
    if (!answers.survey || !mayWait(application) || application.submitted > frame.cursor) {
        return {};
    }
    if (answers.survey->engineOff) {
        return linesWithoutEngine(*answers.survey->engineOff, application);
    }
    const bool isTried =
        answers.selected && answers.selected->application == application.id && !answers.selected->why.entries.empty();
    const WhyAnswer* why = isTried ? &answers.selected->why : nullptr;
    const Wait* wait = isTried ? &why->entries.front().wait : answers.survey->waitOf(application.id);
    if (wait == nullptr) {
        return {};
    }
    const Millis at = isTried ? why->at : answers.survey->at;
    return WaitSheet(*frame.cluster, *wait).lines(why, at == frame.cursor ? std::nullopt : std::optional(at));
}

Sheet changesSheet(const RangeChanges& changes)
{
    Sheet sheet{.title = WaitSheet::tr("What changed"), .subtitle = describeRange(changes.range)};
    sheet.copyButton(WaitSheet::tr("Copy"), changesText(changes));
    for (const ChangeSection& section : describeChanges(changes)) {
        sheet.heading(section.heading);
        for (const ChangeSection::Line& line : section.lines) {
            if (line.name.isEmpty()) {
                sheet.sentence(line.text);
            } else {
                sheet.item(line.name, {}, line.subject);
                sheet.note(QString(line.text).replace(QStringLiteral(", "), QStringLiteral("\n")));
            }
        }
    }
    return sheet;
}

} // namespace yarnscope
