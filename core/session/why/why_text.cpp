#include "core/session/why/why_output.h"
#include "core/wording/applications.h"
#include "core/wording/findings/findings.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/sentences.h"
#include "core/wording/states.h"
#include "core/wording/units.h"
#include "core/wording/waits/fixes.h"
#include "core/wording/waits/obstacles.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class WhyText {
    Q_DECLARE_TR_FUNCTIONS(Why)
};

QString paragraphOf(const WhyAnswer::Entry& entry, const ResourceTypes& types)
{
    const Wait& wait = entry.wait;
    QStringList lines{describeWait(wait, types), describeObstacle(wait, wait.binding(), types),
                      joinSentences(describeBasis(wait, wait.binding(), types)),
                      describeHolders(wait.binding(), types)};
    for (const Obstacle& next : std::span(wait.obstacles).subspan(1)) {
        lines << WhyText::tr("Also: %1").arg(describeObstacle(wait, next, types));
    }
    if (entry.preemption) {
        lines << joinSentences(describeHelp(*entry.preemption, wait));
    }
    if (!entry.diagnostic.empty()) {
        lines << WhyText::tr("Hadoop says: %1").arg(inOneLine(entry.diagnostic).simplified());
    }
    if (entry.trials) {
        lines << describeUnchanged(*entry.trials);
        for (const Fix& fix : entry.trials->fixes) {
            lines << (fix.isSooner ? WhyText::tr("Fix: %1") : WhyText::tr("Not enough alone: %1"))
                         .arg(joinSentences(
                             {describeRemedy(fix.change, types), describeTrial(fix, *entry.trials, types)}));
        }
    }
    lines.removeAll(QString());
    return lines.join(QStringLiteral("\n  "));
}

} // namespace

QString notWaitingText(const WhyAnswer& answer)
{
    const QString at = formatClock(answer.at);
    if (!answer.notWaiting) {
        return answer.demandKnown
                   ? WhyText::tr("Nothing waits at %1.").arg(at)
                   : WhyText::tr("No master waits at %1. The source does not tell what running applications ask for.")
                         .arg(at);
    }
    const ApplicationRecord& application = *answer.notWaiting;
    const QString name = displayName(application);
    if (application.refusal) {
        return joinSentences({WhyText::tr("%1 was rejected.").arg(name), describe(*application.refusal)});
    }
    if (hasEnded(application.phase)) {
        return WhyText::tr("%1 does not wait at %2: it has ended (%3).").arg(name, at, describe(application.phase));
    }
    return answer.demandKnown ? WhyText::tr("%1 does not wait at %2: it asks for nothing.").arg(name, at)
                              : WhyText::tr("The source does not tell what %1 asks for at %2.").arg(name, at);
}

QString whyText(const WhyAnswer& answer)
{
    QStringList paragraphs;
    for (const WhyAnswer::Entry& entry : answer.entries) {
        paragraphs << paragraphOf(entry, answer.types);
    }
    if (paragraphs.isEmpty()) {
        paragraphs << notWaitingText(answer);
    }
    if (answer.provenance != Provenance::Simulated) {
        QStringList lines{
            WhyText::tr("Reconstructed by our engine from what was observed at %1 UTC.").arg(formatClock(answer.at))};
        for (const Notice& assumption : answer.assumptions) {
            lines << translate(assumption.text);
        }
        paragraphs << lines.join(QStringLiteral("\n  "));
    }
    return paragraphs.join(QStringLiteral("\n\n"));
}

QString findingsText(const Survey& survey)
{
    QStringList lines;
    for (const RunFinding& finding : survey.findings) {
        lines << QStringLiteral("%1. %2").arg(formatCount(lines.size() + 1), describeFinding(finding, survey.at));
    }
    return lines.isEmpty() ? WhyText::tr("No findings at %1.").arg(formatClock(survey.at)) : lines.join(u'\n');
}

} // namespace yarnscope
