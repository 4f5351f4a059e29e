#include "core/wording/rounds/round_text.h"

#include "core/config/property_reader.h"
#include "core/config/queue_settings.h"
#include "core/wording/names.h"
#include "core/wording/notices.h"
#include "core/wording/rounds/round_words.h"
#include "core/wording/rounds/rulings.h"
#include "core/wording/units.h"

#include <QFileInfo>
#include <QLocale>

namespace yarnscope {
namespace {

class RoundText {
    Q_DECLARE_TR_FUNCTIONS(RoundText)

public:
    static QString title(const RoundEntry& first, const RoundEntry& last)
    {
        if (first.kind == RoundKind::Planned) {
            return tr("The coming round");
        }
        return first.number == last.number ? tr("Round %1").arg(first.number)
                                           : tr("Rounds %1–%2").arg(first.number).arg(last.number);
    }

    static QString summary(const RoundEntry& round)
    {
        if (round.warned > 0 && round.killed > 0) {
            return tr("%1 warned, %2 killed").arg(formatCount(round.warned), formatCount(round.killed));
        }
        if (round.warned + round.killed > 0) {
            return (round.killed > 0 ? tr("%1 killed") : tr("%1 warned")).arg(formatCount(round.warned + round.killed));
        }
        if (round.reason == RoundReason::Taken) {
            return round.kind == RoundKind::Planned ? tr("Would take something") : tr("Marks, cancels or moves");
        }
        if (round.kind == RoundKind::Recorded && !round.reclaim) {
            return tr("Amounts are missing");
        }
        return round.reason ? describe(*round.reason) : tr("No warning or kill recorded");
    }

    static QString summary(std::span<const RoundEntry> rounds)
    {
        std::map<RoundReason, int> counts;
        for (const RoundEntry& round : rounds) {
            if (round.reason) {
                ++counts[*round.reason];
            }
        }
        if (counts.size() <= 1) {
            return counts.empty() ? summary(rounds.front()) : describe(counts.begin()->first);
        }
        const auto most = std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second);
        return tr("%1, and %Ln other reason(s)", nullptr, static_cast<int>(counts.size() - 1))
            .arg(describe(most->first));
    }

    static QStringList provenance(const RoundStory& story)
    {
        QStringList lines;
        if (story.entry.kind == RoundKind::Planned) {
            lines << tr("This is what a round would do at %1, planned on a copy of the cluster.")
                         .arg(formatClock(story.entry.time));
        }
        if (story.provenance == Provenance::Reconstructed && story.fates.empty()) {
            lines << tr("The steps are reconstructed: our engine runs on what was observed.");
        } else if (story.provenance == Provenance::Reconstructed) {
            lines << tr("The steps are reconstructed: our engine chooses %1 of the %Ln container(s) that Hadoop warned "
                        "or killed here.",
                        nullptr, static_cast<int>(story.fates.size()))
                         .arg(formatCount(static_cast<std::int64_t>(story.reproduced())));
        }
        if (story.entry.kind == RoundKind::Inferred && story.provenance != Provenance::Simulated) {
            lines << tr("Hadoop did not log this round; it is known only from its warnings or kills.");
        }
        for (const Notice& note : story.notes) {
            lines << translate(note.text);
        }
        return lines;
    }

    static QStringList replanning(const RoundStory& story)
    {
        const Replanning& replanning = *story.replanning;
        if (replanning.refusal) {
            return {tr("Hadoop would refuse these settings: %1").arg(translate(replanning.refusal->text))};
        }
        if (replanning.difference) {
            return {difference(story, *replanning.difference),
                    tr("The round now chooses %Ln container(s), where it chose %1.", nullptr,
                       static_cast<int>(story.trace->victims().size()))
                        .arg(formatCount(std::ssize(replanning.original.victims())))};
        }
        if (replanning.laterRound) {
            return {tr("No decision of this round differs. The first that does is in round %1.")
                        .arg(*replanning.laterRound)};
        }
        return {replanning.laterTried == 0 ? tr("No decision of this round differs.")
                                           : tr("No decision differs in this round or in the next %Ln round(s).",
                                                nullptr, static_cast<int>(replanning.laterTried))};
    }

    static QString breakpoint(const Breakpoint& breakpoint)
    {
        const QString queue = RoundWords::shortPath(breakpoint.queue);
        switch (breakpoint.kind) {
        case Breakpoint::Kind::Victims:
            return tr("A round has victims");
        case Breakpoint::Kind::QueueLoses:
            return tr("%1 loses a container").arg(queue);
        case Breakpoint::Kind::ApplicationLoses:
            return tr("%1 loses a container").arg(nameOrId(breakpoint.name, breakpoint.application));
        case Breakpoint::Kind::MasterChosen:
            return tr("A master is chosen");
        case Breakpoint::Kind::Starved:
            return tr("%1 starved for %2").arg(queue, formatDuration(breakpoint.time));
        case Breakpoint::Kind::Time:
            break;
        }
        return tr("The time is %1").arg(formatClock(breakpoint.time));
    }

    static QString origin(const EffectiveSetting& setting)
    {
        if (setting.source == SettingSource::Default) {
            return tr("default");
        }
        Origin origin{QFileInfo(QString::fromStdString(setting.origin.file)).fileName().toStdString(),
                      setting.origin.line};
        if (setting.source == SettingSource::Set) {
            return describe(origin);
        }
        const std::size_t around = capacityPrefix.size() + setting.name.size() + 1;
        return setting.key.size() > around
                   ? tr("inherited from %1, %2")
                         .arg(inOneLine(setting.key.substr(capacityPrefix.size(), setting.key.size() - around)),
                              describe(origin))
                   : tr("set for all queues, %1").arg(describe(origin));
    }

private:
    static QString difference(const RoundStory& story, const RoundDifference& difference)
    {
        using Kind = RoundDifference::Kind;
        const RoundWords words(*story.trace);
        const RoundWords earlier(story.replanning->original);
        const auto ofQueue = [&](const QString& pattern) {
            return pattern.arg(words.queue(difference.queue, difference.partition), words.amount(difference.after),
                               words.amount(difference.before));
        };
        const auto deed = [](std::optional<trace::Deed> done) { return done ? describe(*done) : tr("left alone"); };
        switch (difference.kind) {
        case Kind::Monitor:
            return story.trace->selections.empty() ? tr("The first difference: no round runs at all.")
                                                   : tr("The first difference: a round runs at all.");
        case Kind::Demand:
            return ofQueue(tr("The first difference: the demand of %1 is %2 instead of %3."));
        case Kind::Guarantee:
            return ofQueue(tr("The first difference: the guarantee of %1 is %2 instead of %3."));
        case Kind::Untouchable:
            return ofQueue(tr("The first difference: in %1, %2 is untouchable instead of %3."));
        case Kind::Ideal:
            return ofQueue(tr("The first difference: the ideal share of %1 is %2 instead of %3."));
        case Kind::Target:
            return ofQueue(tr("The first difference: %1 is asked for %2 instead of %3."));
        case Kind::Chosen:
            return tr("The first difference: %1 is now chosen.").arg(words.container(*difference.container));
        case Kind::NotChosen:
            return tr("The first difference: %1 is no longer chosen.").arg(earlier.container(*difference.container));
        case Kind::Deed:
            break;
        }
        return tr("The first difference: %1 is %2 instead of %3.")
            .arg((difference.deedAfter ? words : earlier).container(*difference.container), deed(difference.deedAfter),
                 deed(difference.deedBefore));
    }
};

} // namespace

QString titleOfRounds(const RoundEntry& first, const RoundEntry& last)
{
    return RoundText::title(first, last);
}

QString summaryOf(const RoundEntry& round)
{
    return RoundText::summary(round);
}

QString summaryOf(std::span<const RoundEntry> rounds)
{
    return rounds.size() == 1 ? summaryOf(rounds.front()) : RoundText::summary(rounds);
}

QStringList describeProvenance(const RoundStory& story)
{
    return RoundText::provenance(story);
}

QStringList describeReplanning(const RoundStory& story)
{
    return story.replanning ? RoundText::replanning(story) : QStringList();
}

QString describe(const Breakpoint& breakpoint)
{
    return RoundText::breakpoint(breakpoint);
}

QString nameOf(const RoundStory& story, const RoundSetting& setting)
{
    const QString name = inOneLine(setting.effective.name);
    return setting.queue ? RoundWords(*story.trace).queue(*setting.queue) + u'.' + name : name;
}

QString shortKey(const std::string& key)
{
    for (const std::string_view prefix : {preemptionPrefix, capacityPrefix}) {
        if (key.starts_with(prefix)) {
            return RoundWords::shortPath(key.substr(prefix.size()));
        }
    }
    return inOneLine(key);
}

QString exactAmount(const Resource& resource, const ResourceTypes& types)
{
    return QCoreApplication::translate("TableWords", "%1 MiB: %2")
        .arg(formatCount(resource.memoryMiB()), formatResource(resource, types));
}

QString describeOrigin(const EffectiveSetting& setting)
{
    return RoundText::origin(setting);
}

QString describe(StepColumn column)
{
    constexpr std::array names{
        QT_TRANSLATE_NOOP("StepColumn", "Used"),        QT_TRANSLATE_NOOP("StepColumn", "Pending"),
        QT_TRANSLATE_NOOP("StepColumn", "Guarantee"),   QT_TRANSLATE_NOOP("StepColumn", "Maximum"),
        QT_TRANSLATE_NOOP("StepColumn", "Untouchable"), QT_TRANSLATE_NOOP("StepColumn", "May be taken"),
        QT_TRANSLATE_NOOP("StepColumn", "Weight"),      QT_TRANSLATE_NOOP("StepColumn", "Ideal"),
        QT_TRANSLATE_NOOP("StepColumn", "Excess"),      QT_TRANSLATE_NOOP("StepColumn", "To take"),
        QT_TRANSLATE_NOOP("StepColumn", "Chosen")};
    return QCoreApplication::translate("StepColumn", names.at(indexOf(column)));
}

TableWords::TableWords(const RoundStory& story, const std::vector<StepRow>& rows, std::size_t type)
    : m_story(&story), m_type(type)
{
    constexpr std::int64_t gibibyte = 1024;
    const bool large = std::ranges::any_of(rows, [](const StepRow& row) {
        return std::max(row.values.used.memoryMiB(), row.values.guaranteed.memoryMiB()) >= 64 * gibibyte;
    });
    m_divisor = type == 0 && large ? gibibyte : 1;
    m_unit = type == 0 ? QCoreApplication::translate("TableWords", "MiB") : inOneLine(story.types.names[type]);
    if (m_divisor > 1) {
        m_unit = QCoreApplication::translate("TableWords", "GiB");
    }
}

QString TableWords::name(const StepRow& row) const
{
    const RoundRow& values = row.values;
    if (!row.logged) {
        return RoundWords(*m_story->trace).queue(values.queue, values.partition);
    }
    const QString queue = RoundWords::shortPath(m_story->logged->queues[indexOf(values.queue)]);
    return values.partition == defaultPartition
               ? queue
               : QCoreApplication::translate("RoundWords", "%1 on %2", "a queue in a partition")
                     .arg(queue, inOneLine(m_story->logged->partitions[indexOf(values.partition)]));
}

QString TableWords::cell(const StepRow& row, StepColumn column) const
{
    if (!row.has(column)) {
        return row.logged && !hadoopNameOf(column).empty() ? QStringLiteral("?") : QStringLiteral("–");
    }
    const QLocale locale;
    if (column == StepColumn::Weight) {
        const float weight = row.values.weight.at(m_type);
        return std::isnan(weight) ? QStringLiteral("NaN") : locale.toString(weight, 'f', 2);
    }
    const std::int64_t amount = row.amount(column)[m_type];
    const double scaled = static_cast<double>(amount) / static_cast<double>(m_divisor);
    if (scaled > 0 && scaled < 0.1) {
        return u'<' + locale.toString(0.1);
    }
    return std::llround(scaled * 10) % 10 == 0 ? formatCount(std::llround(scaled)) : locale.toString(scaled, 'f', 1);
}

} // namespace yarnscope
