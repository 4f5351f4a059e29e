#include "core/wording/waits/fixes.h"

#include "core/analysis/whatif/setting_guide.h"
#include "core/config/property_reader.h"
#include "core/wording/names.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/sentences.h"
#include "core/wording/units.h"
#include "core/wording/waits/obstacles.h"

#include <QCoreApplication>

namespace yarnscope {
namespace {

class FixWords {
    Q_DECLARE_TR_FUNCTIONS(FixWords)
};

QString describeSetting(const SettingChange& change)
{
    const QString key = inOneLine(change.key);
    const QString to = inOneLine(change.to);
    return change.from.empty() ? FixWords::tr("Set %1 to %2.").arg(key, to)
                               : FixWords::tr("Change %1 from %2 to %3.").arg(key, inOneLine(change.from), to);
}

} // namespace

QString describeRemedy(const Remedy& remedy, const ResourceTypes& types)
{
    if (const auto* nodes = std::get_if<NewNodes>(&remedy)) {
        const int count = static_cast<int>(nodes->count);
        const QString capacity = formatResource(nodes->capacity, types);
        return nodes->partition.empty() ? FixWords::tr("Add %Ln node(s) of %1.", nullptr, count).arg(capacity)
                                        : FixWords::tr("Add %Ln node(s) of %1 to the partition “%2”.", nullptr, count)
                                              .arg(capacity, inOneLine(nodes->partition));
    }
    QStringList sentences;
    std::ranges::transform(std::get<SettingChanges>(remedy), std::back_inserter(sentences), describeSetting);
    return sentences.isEmpty() ? FixWords::tr("Run yarn rmadmin -refreshQueues, with no change.")
                               : joinSentences(sentences);
}

QString summarizeSetting(const SettingChange& change)
{
    QString name = inOneLine(change.key);
    for (const std::string_view prefix :
         {capacityPrefix, preemptionPrefix, std::string_view("yarn.resourcemanager.")}) {
        if (change.key.starts_with(prefix)) {
            name = name.mid(std::ssize(prefix));
            break;
        }
    }
    const QString to = inOneLine(change.to);
    const QString values = change.from.empty() ? to : inOneLine(change.from) + QStringLiteral(" → ") + to;
    if (!name.startsWith(u"root.")) {
        return name + u'\n' + values;
    }
    const qsizetype label = name.indexOf(u".accessible-node-labels.");
    const qsizetype pathEnd = label >= 0 ? label : name.lastIndexOf(u'.');
    return name.mid(pathEnd + 1) + u'\n' +
           FixWords::tr("%1 on %2", "values and a queue").arg(values, name.left(pathEnd));
}

QString describeTrial(const Fix& fix, const FixTrials& trials, const ResourceTypes& types)
{
    if (fix.servedAfter && fix.needsRestart) {
        return FixWords::tr(
                   "This needs a restart of the ResourceManager. Tried on a copy: it gets a container %1 after "
                   "the restart.")
            .arg(formatDuration(*fix.servedAfter));
    }
    if (fix.servedAfter) {
        return FixWords::tr("Tried on a copy: it gets a container after %1.").arg(formatDuration(*fix.servedAfter));
    }
    if (trials.servedUnchanged) {
        return FixWords::tr("Tried on a copy: that lifts this, but it gets a container no sooner than with no change.");
    }
    if (!fix.stillWaits) {
        return FixWords::tr("Tried on a copy: that lifts this, but it stops asking before it gets a container.");
    }
    return joinSentences({FixWords::tr("Tried on a copy: that lifts this, but it still waits."),
                          describeObstacle(*fix.stillWaits, fix.stillWaits->binding(), types)});
}

QString describeUnchanged(const FixTrials& trials)
{
    return trials.servedUnchanged
               ? FixWords::tr("With no change, it gets a container after %1.")
                     .arg(formatDuration(*trials.servedUnchanged))
               : FixWords::tr("With no change, it gets none in the next %1.").arg(formatDuration(trials.length));
}

QStringList describeHelp(const PreemptionHelp& help, const Wait& wait)
{
    constexpr std::size_t mostReasons = 2;
    const QString queue = inOneLine(wait.queue);
    const RoundOutlook& outlook = help.outlook;
    if (!outlook.reclaimed.isZero()) {
        return {FixWords::tr("The coming preemption round chooses %1 to make room for %2.")
                    .arg(formatMemory(outlook.reclaimed.memoryMiB()), queue)};
    }
    QStringList sentences{FixWords::tr("Preemption takes nothing for %1 now.").arg(queue)};
    for (std::size_t index = 0; index < std::min(outlook.reasons.size(), mostReasons); ++index) {
        sentences << describeRuling(*help.round, outlook.reasons[index]);
    }
    return sentences;
}

QString xmlOf(const Remedy& remedy)
{
    const auto* changes = std::get_if<SettingChanges>(&remedy);
    if (changes == nullptr) {
        return {};
    }
    const auto escaped = [](const std::string& text) { return QString::fromStdString(text).toHtmlEscaped(); };
    QString xml;
    for (const SettingChange& change : *changes) {
        xml += QStringLiteral("<!-- %1 -->\n<property>\n  <name>%2</name>\n  <value>%3</value>\n</property>\n")
                   .arg(escaped(std::string(whatif::fileOf(change.key))), escaped(change.key), escaped(change.to));
    }
    return xml;
}

} // namespace yarnscope
