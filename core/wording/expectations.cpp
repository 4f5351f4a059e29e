#include "core/wording/expectations.h"

#include "core/wording/names.h"
#include "core/wording/units.h"

#include <QCoreApplication>
#include <QStringList>

namespace yarnscope {
namespace {

class Expectations {
    Q_DECLARE_TR_FUNCTIONS(Expectations)
};

QString measureName(Expectation::Measure measure)
{
    static constexpr std::array<const char*, measureKeys.size()> names{
        QT_TRANSLATE_NOOP("Expectations", "Memory held"),
        QT_TRANSLATE_NOOP("Expectations", "Vcores held"),
        QT_TRANSLATE_NOOP("Expectations", "Containers held"),
        QT_TRANSLATE_NOOP("Expectations", "Applications running"),
        QT_TRANSLATE_NOOP("Expectations", "Applications waiting"),
        QT_TRANSLATE_NOOP("Expectations", "Reason to wait"),
        QT_TRANSLATE_NOOP("Expectations", "Guarantee"),
        QT_TRANSLATE_NOOP("Expectations", "Maximum"),
        QT_TRANSLATE_NOOP("Expectations", "User limit"),
        QT_TRANSLATE_NOOP("Expectations", "Master limit"),
        QT_TRANSLATE_NOOP("Expectations", "Containers allocated"),
        QT_TRANSLATE_NOOP("Expectations", "Reservations made"),
        QT_TRANSLATE_NOOP("Expectations", "Containers warned"),
        QT_TRANSLATE_NOOP("Expectations", "Containers killed"),
        QT_TRANSLATE_NOOP("Expectations", "Node-local tasks"),
        QT_TRANSLATE_NOOP("Expectations", "Rack-local tasks"),
        QT_TRANSLATE_NOOP("Expectations", "Off-switch tasks"),
        QT_TRANSLATE_NOOP("Expectations", "Attempts"),
        QT_TRANSLATE_NOOP("Expectations", "Applications finished"),
        QT_TRANSLATE_NOOP("Expectations", "Applications failed"),
        QT_TRANSLATE_NOOP("Expectations", "Time to start"),
        QT_TRANSLATE_NOOP("Expectations", "Time to finish")};
    return QCoreApplication::translate("Expectations", names.at(indexOf(measure)));
}

QString formatMeasured(std::int64_t value, Expectation::Measure measure)
{
    if (unitOf(measure) == MeasureUnit::Time) {
        return formatDuration(Millis(value));
    }
    return unitOf(measure) == MeasureUnit::Memory ? formatMemory(value) : formatCount(value);
}

} // namespace

QString describeMeasure(const Expectation& expectation)
{
    const auto& [queue, application, user, node] = expectation.subject;
    QStringList names;
    for (const std::string& name : {application, user, queue, node}) {
        if (!name.empty()) {
            names += inOneLine(name);
        }
    }
    const QString measure = measureName(expectation.measure);
    return names.isEmpty() ? measure : Expectations::tr("%1 (%2)").arg(measure, names.join(QStringLiteral(", ")));
}

QString describeWanted(const Expectation& expectation)
{
    if (unitOf(expectation.measure) == MeasureUnit::Reason) {
        return inOneLine(expectation.reason);
    }
    QString least = formatMeasured(expectation.least, expectation.measure);
    if (expectation.least == expectation.most) {
        return least;
    }
    if (expectation.most == Expectation::unbounded) {
        return Expectations::tr("at least %1").arg(least);
    }
    const QString most = formatMeasured(expectation.most, expectation.measure);
    return expectation.least == 0 ? Expectations::tr("at most %1").arg(most)
                                  : Expectations::tr("%1 to %2").arg(least, most);
}

QString describeFound(const Judgement& judgement)
{
    const MeasureUnit unit = unitOf(judgement.expectation.measure);
    if (judgement.subjectUnknown) {
        return Expectations::tr("nothing of that name");
    }
    if (unit == MeasureUnit::Reason) {
        return judgement.reason.empty() ? Expectations::tr("no wait") : inOneLine(judgement.reason);
    }
    if (!judgement.found) {
        return unit == MeasureUnit::Time ? Expectations::tr("not reached") : unknownText();
    }
    const Expectation& expectation = judgement.expectation;
    QString found = formatMeasured(*judgement.found, expectation.measure);
    const std::int64_t missed = *judgement.found < expectation.least ? expectation.least : expectation.most;
    // Rounding must not make a near miss read like the bound itself.
    if (judgement.met || found != formatMeasured(missed, expectation.measure)) {
        return found;
    }
    return (unit == MeasureUnit::Time ? Expectations::tr("%1 ms") : Expectations::tr("%1 MiB"))
        .arg(formatCount(*judgement.found));
}

QString describeJudgement(const Judgement& judgement)
{
    const Expectation& expectation = judgement.expectation;
    const QString measure = describeMeasure(expectation);
    const QString wanted = describeWanted(expectation);
    const QString found = describeFound(judgement);
    return expectation.at ? Expectations::tr("%1 at %2: expected %3, found %4.")
                                .arg(measure, formatClock(*expectation.at), wanted, found)
                          : Expectations::tr("%1: expected %2, found %3.").arg(measure, wanted, found);
}

QString describeScore(const std::vector<Judgement>& judgements)
{
    return Expectations::tr("Expectations met: %1 of %2.")
        .arg(formatCount(std::ranges::count_if(judgements, &Judgement::met)), formatCount(std::ssize(judgements)));
}

QString describeForbidden(ChangeKind kind)
{
    static constexpr std::array rules{QT_TRANSLATE_NOOP("Expectations", "Leave the settings as they are."),
                                      QT_TRANSLATE_NOOP("Expectations", "Leave the nodes as they are."),
                                      QT_TRANSLATE_NOOP("Expectations", "Submit and kill no application."),
                                      QT_TRANSLATE_NOOP("Expectations", "Do not restart the ResourceManager.")};
    return QCoreApplication::translate("Expectations", rules.at(indexOf(kind)));
}

QString lessonText(const std::string& text)
{
    return QCoreApplication::translate("Lessons", text.c_str());
}

} // namespace yarnscope
